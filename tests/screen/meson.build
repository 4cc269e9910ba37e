suites += ['screen/games']
suites += ['screen/bursts', 'screen/keys', 'screen/table', 'screen/tutorial']
suites += ['screen/ground']
