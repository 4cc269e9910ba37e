install_man('adjutant-files.5')
