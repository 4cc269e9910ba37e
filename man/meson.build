install_man('adjutant.6', 'adjutant-files.5', 'adjutant-rules.7')
