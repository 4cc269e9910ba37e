suites += ['core/commands', 'core/layout', 'core/rulesets', 'core/text']
