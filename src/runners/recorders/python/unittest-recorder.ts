/** `unittest_recorder.py`: observes the runner's own result object, to which Django also sends its workers' results. */
export const UNITTEST_RECORDER = String.raw`import os, re, sys, unittest
from collections import defaultdict
from time import perf_counter
from .events import (PROBE_SETTINGS, SELECTED_FILES, SELECTION, find_doctests_path, format_exception, invocation,
                     is_selected, report_errors, resolve_path)
if PROBE_SETTINGS:
    from .probes import probe_run

RESULT_METHODS = '''startTest stopTest addSuccess addFailure addError addSkip addExpectedFailure addUnexpectedSuccess
addSubTest'''.split()
FIXTURE_DESCRIPTION = re.compile(r'\w+ \((.+)\)')

def iterate_tests(suite):
    for child in suite:
        yield from iterate_tests(child) if isinstance(child, unittest.BaseTestSuite) else [child]

def get_module_file(name):
    path = getattr(sys.modules.get(name), '__file__', None)
    return path and resolve_path(path)

def get_method_id(test_class, method_name):
    return get_module_file(test_class.__module__), (test_class.__name__, method_name)

def is_load_result(test):
    """The loader makes a test of its own for a module that fails or skips on import."""
    return type(test).__module__ == 'unittest.loader'

class Recorder:
    def __init__(self):
        self.files, self.candidates = [], []
        self.load_result_files = {}
        self.ids_by_scope = defaultdict(list)
        self.current_test = self.fields = None
        self.is_executing = self.has_tag_filter = False

    def add_file(self, path):
        """Returns whether the file is to be loaded."""
        self.files.append(resolve_path(path))
        # Any test file may load a doctest, or a test that another kind of module defines.
        return is_selected(path) or bool(PROBE_SETTINGS) and not all(
            os.path.basename(file).startswith('test') for file in SELECTED_FILES)

    def assign_file(self, suite, path):
        with report_errors():
            for test in filter(is_load_result, iterate_tests(suite or [])):
                self.load_result_files.setdefault(test.id(), path and resolve_path(path))

    def get_test_id(self, test):
        if is_load_result(test):
            return self.load_result_files.get(test.id()), ()
        if type(test).__module__ in ('doctest', 'unittest.case') or not hasattr(test, '_testMethodName'):
            return None, (test.id(),)
        return get_method_id(type(test), test._testMethodName)

    def remove_unselected(self, suite):
        for child in suite:
            if isinstance(child, unittest.BaseTestSuite):
                self.remove_unselected(child)
        def is_kept(child):
            if isinstance(child, unittest.BaseTestSuite) or is_load_result(child):
                return True
            file, name = self.get_test_id(child)
            if PROBE_SETTINGS:
                return (is_selected(file) if file else find_doctests_path()) and probe_run.is_requested(name)
            return not file or is_selected(file)
        suite._tests = list(filter(is_kept, suite._tests))

    def attach(self, suite, result):
        self.is_executing = True
        with report_errors():
            ids = {self.get_test_id(test) for test in iterate_tests(suite)}
            invocation.write('files', files=[*self.files, *sorted({file for file, _ in ids if file})])
            for file, name in sorted({get_method_id(*candidate) for candidate in self.candidates} - ids, key=str):
                if not file or is_selected(file):
                    invocation.write('test', file=file, name=name, status='skipped')
            self.candidates = []
            if SELECTION:
                self.remove_unselected(suite)
                result.failfast = bool(PROBE_SETTINGS) and probe_run.should_bail
            for test in iterate_tests(suite):
                module = type(test).__module__
                for scope in (module, f'{module}.{type(test).__qualname__}'):
                    self.ids_by_scope[scope].append(self.get_test_id(test))
            for name in RESULT_METHODS:
                if hasattr(result, name) and name not in vars(result):
                    self.observe_method(result, name)

    def observe_method(self, result, name):
        original = getattr(result, name)
        def call_and_record(test, *args, **kwargs):
            value = original(test, *args, **kwargs)
            with report_errors():
                self.record_call(name, test, *args, *kwargs.values())
            return value
        setattr(result, name, call_and_record)

    def record_call(self, method, test, *args):
        if method == 'startTest':
            self.current_test, self.fields, self.start_time = test, {}, perf_counter()
            if PROBE_SETTINGS and not is_load_result(test):
                probe_run.enter_test_scope(*self.get_test_id(test))
        elif method == 'stopTest':
            if PROBE_SETTINGS:
                probe_run.enter_shared_scope()
            if test is self.current_test and 'status' in self.fields:
                self.write_test(test, dict(self.fields, durationMs=(perf_counter() - self.start_time) * 1000))
            self.current_test = None
        elif type(test).__name__ == '_ErrorHolder':
            self.record_fixture(method, test.id(), args[0])
        elif self.current_test is None:
            # Django reports a failure of its own set-up outside startTest and stopTest.
            self.write_test(test, self.update_fields({}, method, args))
        elif type(test).__name__ == '_SubTest' and method == 'addSkip':
            self.fields.setdefault('status', 'skipped')
            self.fields['subtestCount'] = self.fields.get('subtestCount', 0) + 1
        else:
            self.update_fields(self.fields, method, args)

    def update_fields(self, fields, method, args):
        if method == 'addSubTest':
            fields['subtestCount'] = fields.get('subtestCount', 0) + 1
            method, args = 'addFailure' if args[1] else 'addSuccess', args[1:]
        if fields.get('status') == 'failed':
            return fields
        if method in ('addFailure', 'addError'):
            fields.update(status='failed', message=format_exception(args[0][1]))
        elif method == 'addUnexpectedSuccess':
            fields.update(status='failed', message='Unexpected success of a test with expectedFailure')
        else:
            fields['status'] = 'passed' if method == 'addSuccess' else 'skipped'
        return fields

    def write_test(self, test, fields):
        file, name = self.get_test_id(test)
        if is_load_result(test) and fields['status'] == 'failed':
            # The message has a traceback, which ends with the original exception.
            causes = re.findall(r'^[\w.]+(?:Error|Exception)\b.*', fields['message'], re.MULTILINE)
            invocation.write('error', file=file, message='\n'.join([*causes[1:][-1:], fields['message']]))
        else:
            invocation.write('test', file=file, name=name, **fields)

    def record_fixture(self, method, description, detail):
        ids = self.ids_by_scope[FIXTURE_DESCRIPTION.match(description)[1]]
        if method != 'addSkip':
            message = f'{format_exception(detail[1])}\nin {description}'
            invocation.write('error', file=ids[0][0] if ids else None, message=message)
        elif description.startswith('setUp'):
            for file, name in ids:
                invocation.write('test', file=file, name=name, status='skipped')

    def write_error(self, path, error):
        with report_errors():
            invocation.write('error', file=path and resolve_path(path), message=format_exception(error))

    def finish(self, result):
        with report_errors():
            # A stop without a failure is not failfast: a test or a signal ended the run.
            if not (result.shouldStop and result.wasSuccessful()):
                invocation.finish()
`
