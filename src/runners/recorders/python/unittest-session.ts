/** `unittest_session.py`: recognises a run of unittest or Django, lists its files, and applies the selection. */
export const UNITTEST_SESSION = String.raw`import copy, fnmatch, os, sys, unittest
from functools import wraps

NO_TESTS_EXIT_CODE = 5
# The recorder of the current run. Most processes that import unittest never have one.
recorder = None

def patch_method(owner, name, is_entry_point=False):
    """Replaces a method with the decorated function, which also receives the original, for the time of a run."""
    original = getattr(owner, name)
    def decorate(replacement):
        @wraps(original)
        def dispatch(*args, **kwargs):
            if is_entry_point or recorder and not recorder.is_executing:
                return replacement(original, *args, **kwargs)
            return original(*args, **kwargs)
        setattr(owner, name, dispatch)
    return decorate

def run_session(run, *args, **kwargs):
    global recorder
    from .events import PROBE_SETTINGS, SELECTION, invocation, report_errors
    if invocation.is_in_session:
        return run(*args, **kwargs)
    with report_errors():
        invocation.begin_session('unittest')
        from .unittest_recorder import Recorder
        recorder = Recorder()
    if PROBE_SETTINGS:
        from .probes import serve_requests
        serve_requests()
    try:
        return run(*args, **kwargs)
    except SystemExit as error:
        if SELECTION and error.code == NO_TESTS_EXIT_CODE and invocation.is_finished:
            raise SystemExit(0) from None
        raise
    finally:
        recorder, invocation.is_in_session = None, False

def find_module_file(name):
    """Returns the file of the module in a dotted test name, without importing it. A package has none."""
    parts = name.split('.')
    paths = (os.path.join(entry, *parts[:count]) + '.py' for count in range(len(parts), 0, -1) for entry in sys.path)
    return next(filter(os.path.isfile, paths), None)

def patch_unittest(module):
    patch_method(module.TestProgram, '__init__', is_entry_point=True)(run_session)
    patch_method(module.TextTestRunner, 'run', is_entry_point=True)(run_session)

    @patch_method(module.BaseTestSuite, '__call__')
    def run_suite(run, suite, result, *args, **kwargs):
        recorder.attach(suite, result)
        try:
            value = run(suite, result, *args, **kwargs)
        finally:
            recorder.is_executing = False
        recorder.finish(result)
        return value

    @patch_method(module.TestLoader, '_find_test_path')
    def load_path(load, loader, path, pattern, *args, **kwargs):
        name = os.path.basename(path)
        is_test_file = module.loader.VALID_MODULE_NAME.match(name) and fnmatch.fnmatch(name, pattern)
        if is_test_file and not recorder.add_file(path):
            return None, False
        suite, should_recurse = load(loader, path, pattern, *args, **kwargs)
        recorder.assign_file(suite, path if is_test_file else os.path.join(path, '__init__.py'))
        return suite, should_recurse

    @patch_method(module.TestLoader, 'loadTestsFromName')
    def load_name(load, loader, name, parent=None, **kwargs):
        from .events import SELECTION
        path = None if parent or kwargs.get('module') else find_module_file(name)
        if path and not recorder.add_file(path):
            return loader.suiteClass()
        try:
            suite = load(loader, name, *([parent] if parent else []), **kwargs)
        except Exception as error:
            # unittest catches only ImportError here, so any other exception ends the process.
            if not SELECTION:
                recorder.write_error(path, error)
                raise
            suite, _ = module.loader._make_failed_import_test(name, loader.suiteClass)
        recorder.assign_file(suite, path)
        return suite

    @patch_method(module.TestLoader, 'getTestCaseNames')
    def get_names(get, loader, testCaseClass):
        if loader.testNamePatterns or recorder.has_tag_filter:
            unfiltered_loader = copy.copy(loader)
            unfiltered_loader.testNamePatterns = None
            recorder.candidates += [(testCaseClass, name) for name in get(unfiltered_loader, testCaseClass)]
        return get(loader, testCaseClass)

def patch_django(module):
    @patch_method(module.DiscoverRunner, 'run_tests', is_entry_point=True)
    def run_tests(run, runner, *args, **kwargs):
        from .events import PROBE_SETTINGS, SELECTION, invocation
        if invocation.is_in_session:
            return run(runner, *args, **kwargs)
        def configure_and_run():
            if SELECTION:
                runner.failfast = False
            if PROBE_SETTINGS:
                # A mutant that timed out leaves its test database, which Django would ask about.
                runner.parallel, runner.shuffle, runner.interactive = 1, False, False
            if recorder:
                recorder.has_tag_filter = bool(getattr(runner, 'tags', None) or getattr(runner, 'exclude_tags', None))
            return run(runner, *args, **kwargs)
        return run_session(configure_and_run)
`
