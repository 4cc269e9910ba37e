suites += ['play/acting', 'play/answers', 'play/drafts', 'play/viewers']
