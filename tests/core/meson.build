suites += ['core/commands', 'core/layout', 'core/text']
