suites += [
  'games/periods',
  'games/initiative',
  'games/order_pool',
  'games/campaign',
  'games/fortresses',
  'games/secrets',
  'games/random',
]
