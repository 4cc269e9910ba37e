suites += [
  'play/acting',
  'play/answers',
  'play/drafts',
  'play/log',
  'play/overruling',
  'play/viewers',
]
