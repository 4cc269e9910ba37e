suites += ['dice/expressions', 'dice/generator', 'dice/odds']
