suites += ['report/contents', 'report/discretion']
