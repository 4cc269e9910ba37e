check = dependency('check', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if not check.found() or not vterm.found()
  subdir_done()
endif

test_environment = {
  'CK_MAX_MSG_SIZE': '65536',
  'CK_DEFAULT_TIMEOUT': '120',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  # Left to itself, glibc gives memory back as each game is freed, and faults it in for the next.
  'MALLOC_TRIM_THRESHOLD_': '268435456',
  'MALLOC_MMAP_THRESHOLD_': '33554432',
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

# A suite does little but call the libraries, so optimising it is worth the time only for the
# warnings that it brings.
seeks_warnings = get_option('werror') and get_option('b_sanitize') == 'none'

foreach name, sources : sources_by_program
  program = executable(
    name + '-tests',
    sources,
    c_args: ['-include', meson.current_source_dir() / 'support/suite.h'],
    dependencies: test_support,
    override_options: seeks_warnings ? [] : ['optimization=0'],
  )
  foreach source : sources
    suite = source.split('.')[0]
    test(
      suite,
      program,
      args: suite,
      env: test_environment,
      depends: adjutant,
      timeout: 600,
      # The longest start first, so that none is left running alone at the end.
      priority: suite.contains('monkey') or suite.contains('random') ? 1 : 0,
    )
  endforeach
endforeach
