check = dependency('check', required: false)
vterm = dependency('vterm', required: false)
if not check.found() or not vterm.found()
  subdir_done()
endif

test_environment = {
  'CK_MAX_MSG_SIZE': '65536',
  'CK_DEFAULT_TIMEOUT': '120',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'ADJUTANT_PROGRAM': adjutant.full_path(),
  'ADJUTANT_SOURCE': meson.project_source_root(),
}

subdir('support')
subdir('bench')
subdir('browser')
subdir('fuzz')

# Each file is a Check suite, and each folder's suites share a program.
suites = []
subdir('core')
subdir('dice')
subdir('files')
subdir('chain_of_command')
subdir('ground')
subdir('games')
subdir('play')
subdir('frozen')
subdir('aftermath')
subdir('report')
subdir('saves')
subdir('screen')
subdir('share')

# These replace functions of the C library, so each must have a program to itself.
suites_apart = ['saves/folders', 'saves/syncing', 'saves/unlinking']

sources_by_program = {}
foreach suite : suites
  name = suite in suites_apart ? suite.underscorify() : suite.split('/')[0]
  sources_by_program += {name: sources_by_program.get(name, []) + [suite + '.c']}
endforeach

foreach name, sources : sources_by_program
  program = executable(
    name + '-tests',
    sources,
    c_args: ['-include', meson.current_source_dir() / 'support/suite.h'],
    dependencies: test_support,
  )
  foreach source : sources
    suite = source.split('.')[0]
    test(suite, program, args: suite, env: test_environment, depends: adjutant, timeout: 600)
  endforeach
endforeach
