if can_share
  test('browser', find_program('run'), args: adjutant, suite: 'browser', timeout: 900, priority: 2)
endif
