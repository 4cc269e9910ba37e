# The built-in files, one to a line. A file's name, which is unique, is its built-in name, and its
# folder gives its type.
builtin_files = files(
  # Scenarios
  'canal-bridge.yaml',
  'crossroads.yaml',
  'frozen-mill.yaml',
  'hill-farm.yaml',
  'sunken-lane.yaml',
  'tutorial.yaml',
  'race-for-the-bridges.yaml',
  'hold-the-ridge.yaml',
  'relay-station.yaml',
  'road-to-olmutz.yaml',

  # armies/
  'armies/british-rifle.yaml',
  'armies/german-infantry.yaml',
  'armies/soviet-rifle.yaml',
  'armies/us-rifle.yaml',
  'armies/british-1940.yaml',
  'armies/british-airborne.yaml',
  'armies/french-1940.yaml',
  'armies/german-1940.yaml',
  'armies/german-fallschirmjager.yaml',
  'armies/german-panzergrenadier.yaml',
  'armies/italian-1940.yaml',
  'armies/japanese.yaml',
  'armies/polish-1939.yaml',
  'armies/soviet-1939.yaml',
  'armies/soviet-tank-riders.yaml',
  'armies/us-airborne.yaml',
  'armies/us-marines.yaml',
  'armies/armoured-battle-group.yaml',
  'armies/motor-rifle-vanguard.yaml',
  'armies/orbital-marines.yaml',
  'armies/colony-militia.yaml',
  'armies/prussian-field-army.yaml',
  'armies/austrian-field-army.yaml',

  # missions/
  'missions/patrol.yaml',
  'missions/probe.yaml',
  'missions/attack-and-defend.yaml',
  'missions/delaying-action.yaml',
  'missions/flank-attack.yaml',
  'missions/attack-on-an-objective.yaml',

  # terrain/
  'terrain/eastern-front-winter.yaml',
  'terrain/normandy.yaml',
  'terrain/town.yaml',

  # rules/
  'rules/chain-of-command.yaml',
  'rules/chain-of-command-1e.yaml',
  'rules/periods.yaml',
  'rules/order-pool.yaml',
  'rules/campaign.yaml',
)

embed = executable('embed', 'embed.c', native: true)
library_sources += custom_target(
  'builtin_files',
  output: 'builtin_files.c',
  command: [embed, '@OUTPUT@', 'builtin_file', builtin_files],
)
