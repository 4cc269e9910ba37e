suites += []
suites += ['screen/games']
