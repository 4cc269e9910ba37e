suites += ['core/commands', 'core/formatting', 'core/layout', 'core/rulesets', 'core/text']
