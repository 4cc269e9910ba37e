# The libraries are loaded when a game is shared, so only their headers are used here.
microhttpd = dependency('libmicrohttpd', version: '>= 0.9.74', required: get_option('phones'))
qrencode = dependency('libqrencode', version: '>= 4', required: get_option('phones'))
can_share = microhttpd.found() and qrencode.found()
share_dependencies = []
front_end_sources += files('joining.c', 'terms.c')

if not can_share
  front_end_sources += files('absent.c')
  subdir_done()
endif

is_mac = host_machine.system() == 'darwin'
library_names = []
foreach each : [
  ['HTTP_LIBRARY', microhttpd, is_mac ? 'libmicrohttpd.12.dylib' : 'libmicrohttpd.so.12'],
  ['QR_LIBRARY', qrencode, is_mac ? 'libqrencode.4.dylib' : 'libqrencode.so.4'],
]
  # dlopen does not search the folders of Homebrew or MacPorts, so there it is given a whole path.
  folder = each[1].get_variable(pkgconfig: 'libdir', default_value: '')
  cellar = folder.split('/Cellar/')
  if cellar.length() == 2
    # An upgrade removes PREFIX/Cellar/FORMULA/VERSION/lib, but PREFIX/opt/FORMULA/lib lasts.
    path = cellar[0] / 'opt' / cellar[1].split('/')[0] / 'lib' / each[2]
  else
    path = is_mac ? folder / each[2] : each[2]
  endif
  library_names += '-D@0@="@1@"'.format(each[0], path)
endforeach

share_dependencies = declare_dependency(
  compile_args: library_names,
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
  'network.c',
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
