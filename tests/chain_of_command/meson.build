suites += [
  'chain_of_command/forces',
  'chain_of_command/morale',
  'chain_of_command/phases',
  'chain_of_command/random',
  'chain_of_command/shock',
  'chain_of_command/turn_end',
  'chain_of_command/views',
]
suites += ['chain_of_command/vehicles']
suites += ['chain_of_command/assault']
suites += ['chain_of_command/leaders']
suites += ['chain_of_command/ends']
suites += ['chain_of_command/first_edition']
suites += ['chain_of_command/platoons']
suites += ['chain_of_command/kept_rosters']
suites += ['chain_of_command/ambush']
suites += ['chain_of_command/lost_jop']
suites += ['chain_of_command/defaults']
