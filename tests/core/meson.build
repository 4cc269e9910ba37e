suites += ['core/commands', 'core/defaults', 'core/layout', 'core/rulesets', 'core/text']
suites += ['core/results']
suites += ['core/figures']
