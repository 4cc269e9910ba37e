suites += ['frozen/resume']
