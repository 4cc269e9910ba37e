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

# Each file is a Check suite, built as a program of its own.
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

foreach suite : suites
  program = executable(suite.underscorify(), suite + '.c', dependencies: test_support)
  test(suite, program, env: test_environment, depends: adjutant, timeout: 600)
endforeach
