project(
  'adjutant',
  'c',
  version: '2.0.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
  # Each game keeps its own structs in the core's plain arrays of int.
  '-fno-strict-aliasing',
  compiler.get_supported_arguments(
    # Nothing here is a shared library, so any function may be inlined.
    '-fno-semantic-interposition',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

# Line numbers are enough for a backtrace, and describing every variable too makes the build a third
# longer. For a debugger, set up a build with -Dbuildtype=debug.
if get_option('buildtype') == 'debugoptimized'
  add_project_arguments('-g1', language: 'c')
endif

public_headers = include_directories('include')
library_sources = []

subdir('scenarios')
subdir('src')
subdir('ui')
subdir('man')
if not get_option('tests').disabled()
  subdir('tests')
endif
