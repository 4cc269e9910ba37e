if not can_share
  # Meson counts this status as a test that was skipped.
  test(
    'share (left out, as this build lacks libmicrohttpd or libqrencode)',
    find_program('sh'),
    args: ['-c', 'exit 77'],
  )
  subdir_done()
endif

suites += [
  'share/answering',
  'share/guards',
  'share/joining',
  'share/lateness',
  'share/page',
  'share/program',
  'share/reporting',
  'share/routes',
  'share/secret_picks',
  'share/secrets',
  'share/taps',
]
