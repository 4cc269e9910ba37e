# The libraries are loaded when a game is shared, so only their headers are used here.
microhttpd = dependency('libmicrohttpd', version: '>= 0.9.74', required: get_option('phones'))
qrencode = dependency('libqrencode', version: '>= 4', required: get_option('phones'))
can_share = microhttpd.found() and qrencode.found()
share_dependencies = []

if not can_share
  front_end_sources += files('absent.c')
  subdir_done()
endif

# Homebrew's folders are not among those that dlopen searches.
if host_machine.system() == 'darwin'
  http_library = microhttpd.get_variable('libdir') / 'libmicrohttpd.12.dylib'
  qr_library = qrencode.get_variable('libdir') / 'libqrencode.4.dylib'
else
  http_library = 'libmicrohttpd.so.12'
  qr_library = 'libqrencode.so.4'
endif

share_dependencies = declare_dependency(
  compile_args: [
    '-DHTTP_LIBRARY="@0@"'.format(http_library),
    '-DQR_LIBRARY="@0@"'.format(qr_library),
  ],
  dependencies: [
    microhttpd.partial_dependency(compile_args: true, includes: true),
    qrencode.partial_dependency(compile_args: true, includes: true),
    dependency('threads'),
    compiler.find_library('dl', required: false),
  ],
)

front_end_sources += files(
  'libraries.c',
  'links.c',
  'routes.c',
  'seats.c',
  'server.c',
  'share.c',
  'taps.c',
)
subdir('page')
front_end_sources += custom_target(
  'web_files',
  output: 'web_files.c',
  command: [embed, '@OUTPUT@', 'web_file', web_files],
)
