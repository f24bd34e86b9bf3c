/** `pytest_plugin.py`. Under xdist, the workers write the results, and the controller writes the start and the end. */
export const PYTEST_PLUGIN = String.raw`import os
from pluggy import HookimplMarker
from . import PYTHON_DIRECTORY
from .events import (PROBE_SETTINGS, SELECTION, find_doctests_path, format_exception, invocation, is_selected,
                     report_errors, resolve_path)

hookimpl = HookimplMarker('pytest')

LISTING_OPTIONS = 'collectonly setuponly setupplan showfixtures show_fixtures_per_test cacheshow'.split()
SELECTION_OPTIONS = dict(
    maxfail=0, continue_on_collection_errors=True, stepwise=False, stepwise_skip=False, lf=False, looponfail=False,
    cov_source=[], update_snapshots=False, warn_unused_snapshots=True, snapshot_update=False, force_regen=False,
    regen_all=False, inline_snapshot='disable')
# The options of pytest-split and pytest-shard.
UNSHARDED_OPTIONS = dict(splits=None, group=None, num_shards=1, shard_id=0)
WORKER_SCRIPT = '''import sys
sys.path.insert(0, %r)
import _replay_receipt
del sys.path[0]
from _replay_receipt.events import invocation
invocation.path, invocation.runner = %r, 'pytest'
invocation.open_file()
_replay_receipt.watch_imports()
'''

def patch_config(module):
    get_config = module.get_config
    def get_recorded_config(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not invocation.is_in_session:
            with report_errors():
                invocation.begin_session('pytest')
                config.add_cleanup(lambda: setattr(invocation, 'is_in_session', False))
                import pytest
                if getattr(pytest, 'version_tuple', (0,))[0] < 7:
                    invocation.write('unsupported', reason=f'pytest {pytest.__version__} is older than version 7')
                else:
                    recorder = Recorder(config, pytest)
                    config.pluginmanager.register(recorder, 'replay-receipt')
                    if PROBE_SETTINGS:
                        from .pytest_probes import ProbePlugin
                        config.pluginmanager.register(ProbePlugin(recorder), 'replay-receipt-probes')
        return config
    module.get_config = get_recorded_config

def override_options(namespace):
    if SELECTION:
        options = {**SELECTION_OPTIONS, **(UNSHARDED_OPTIONS if SELECTION['ignoresShard'] else {})}
        vars(namespace).update({name: value for name, value in options.items() if hasattr(namespace, name)})

def get_failure_message(report):
    message = getattr(getattr(report.longrepr, 'reprcrash', None), 'message', None) or str(report.longrepr)
    return 'AssertionError: ' + message if message.startswith('assert ') else message

class Recorder:
    def __init__(self, config, pytest):
        self.config, self.pytest = config, pytest
        self.items, self.results = {}, {}
        self.reported_collectors = set()
        self.finished_count = 0
        self.is_recording = self.is_interrupted = self.is_sharded = False

    def is_source_module(self, path):
        """A module that is collected for its docstrings must not be taken for a test file."""
        return (getattr(self.config.option, 'doctestmodules', False) and path.suffix == '.py'
                and not any(map(path.match, self.config.getini('python_files'))))

    def get_file(self, node):
        is_doctest = type(node.getparent(self.pytest.File)).__name__ == 'DoctestModule'
        return None if is_doctest and self.is_source_module(node.path) else resolve_path(node.path)

    def get_test_id(self, node):
        chain = node.listchain()
        file_node = node.getparent(self.pytest.File)
        names = [child.name for child in chain[chain.index(file_node) + 1 if file_node else -1:]]
        return self.get_file(node) if file_node else None, names

    def write_test(self, node, **fields):
        file, name = self.get_test_id(node)
        invocation.write('test', file=file, name=name, **fields)

    @property
    def reports_collection(self):
        # Every xdist worker collects all tests.
        return self.is_recording and getattr(self.config, 'workerinput', {}).get('workerid', 'gw0') == 'gw0'

    @hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self, early_config):
        options = early_config.known_args_namespace
        override_options(options)
        outcome = yield
        with report_errors():
            error = outcome.excinfo and outcome.excinfo[1]
            is_listing = any(getattr(options, name, None) for name in ['help', 'version', *LISTING_OPTIONS])
            if type(error).__name__ == 'ConftestImportFailure' and not is_listing:
                invocation.write('error', file=resolve_path(error.path), message=format_exception(error.__cause__))
                invocation.finish()

    @hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config):
        override_options(config.option)
        yield

    @hookimpl(tryfirst=True)
    def pytest_sessionstart(self):
        with report_errors():
            options = vars(self.config.option)
            override_options(self.config.option)
            self.is_sharded = (options.get('splits') or options.get('num_shards') or 1) > 1
            self.is_recording = not any(map(options.get, LISTING_OPTIONS))
            if self.is_recording:
                invocation.start()
            # A node id in a file that is not loaded would be a usage error.
            paths = [str(argument).partition('::')[0] for argument in self.config.args]
            self.config.args[:] = [path if os.path.isfile(path) and not is_selected(path) else argument
                                   for path, argument in zip(paths, self.config.args)]

    @hookimpl(optionalhook=True)
    def pytest_xdist_newgateway(self, gateway):
        with report_errors():
            if gateway.spec.popen and not gateway.spec.chdir:
                gateway.remote_exec(WORKER_SCRIPT % (PYTHON_DIRECTORY, invocation.path)).waitclose()
            else:
                invocation.write('unsupported', reason='pytest-xdist runs the tests on remote workers')

    @hookimpl(tryfirst=True, specname='pytest_make_collect_report')
    def pytest_skip_unselected_file(self, collector):
        with report_errors():
            if isinstance(collector, self.pytest.File) and not is_selected(collector.path):
                if self.get_file(collector) or not find_doctests_path():
                    return self.pytest.CollectReport(collector.nodeid, 'passed', None, [])

    @hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        outcome = yield
        with report_errors():
            if outcome.excinfo or not self.reports_collection:
                return
            report = outcome.get_result()
            file = self.get_file(collector) if collector.getparent(self.pytest.File) else None
            if file and isinstance(collector, self.pytest.File) and not self.is_source_module(collector.path):
                invocation.write('files', files=[file], isSharded=self.is_sharded)
            if file and not report.passed:
                # With --doctest-modules, two collectors import each test file.
                key = (collector.nodeid, report.outcome)
                if key in self.reported_collectors:
                    return
                self.reported_collectors.add(key)
            if report.skipped and file:
                self.write_test(collector, status='skipped')
            elif report.failed:
                error = getattr(getattr(getattr(report, 'call', None), 'excinfo', None), 'value', None)
                if type(error).__name__ == 'ConftestImportFailure':
                    file = resolve_path(error.path)
                if type(error).__name__ in ('CollectError', 'ConftestImportFailure'):
                    error = error.__cause__ or error
                invocation.write('error', file=file, message=format_exception(error) if error else str(report.longrepr))

    def pytest_deselected(self, items):
        with report_errors():
            # A shard deselects the tests of the other shards, which are not skipped.
            for item in items if self.reports_collection and not self.is_sharded else []:
                self.write_test(item, status='skipped')

    @hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        with report_errors():
            skipped_names = set(map(tuple, (SELECTION or {}).get('skippedTests', [])))
            if skipped_names:
                items[:] = [item for item in items if tuple(self.get_test_id(item)[1]) not in skipped_names]

    def pytest_collection_finish(self, session):
        self.items = {item.nodeid: item for item in session.items}

    def pytest_runtest_logreport(self, report):
        with report_errors():
            if self.is_recording:
                self.record_report(report)

    def record_report(self, report):
        result = self.results.setdefault(report.nodeid, dict(durationMs=0))
        is_subtest = type(report).__name__.lower() == 'subtestreport'
        if report.outcome not in ('passed', 'failed', 'skipped'):
            self.results[report.nodeid] = dict(durationMs=0, isRetried=True)
            return
        if is_subtest:
            result['subtestCount'] = result.get('subtestCount', 0) + 1
        else:
            result['durationMs'] += report.duration * 1000
        if result.get('status') != 'failed':
            if report.failed:
                result.update(status='failed', message=get_failure_message(report))
            elif not is_subtest and (report.when == 'call' or report.skipped and 'status' not in result):
                result['status'] = report.outcome
        if report.when not in ('setup', 'call', 'teardown'):
            # xdist makes this report for a test whose worker crashed.
            path, *names = report.nodeid.split('::')
            invocation.write('test', file=resolve_path(self.config.rootpath / path), name=names, **result)
        elif report.when == 'teardown' and 'status' in result:
            self.finished_count += 1
            del self.results[report.nodeid]
            item = self.items.get(report.nodeid)
            if item:
                path, index, _ = report.location
                has_line = index is not None and os.path.basename(path) == item.path.name
                self.write_test(item, line=index + 1 if has_line else None, **result)
            elif not self.config.pluginmanager.has_plugin('dsession'):
                invocation.write('unsupported', reason=f'pytest reported {report.nodeid}, which it did not collect')

    def pytest_keyboard_interrupt(self, excinfo):
        # pytest and xdist raise Interrupted after a collection error, and at the limit of --maxfail.
        self.is_interrupted = excinfo.typename != 'Interrupted'

    @hookimpl(hookwrapper=True)
    def pytest_sessionfinish(self, session, exitstatus):
        yield
        with report_errors():
            codes = self.pytest.ExitCode
            if SELECTION and session.exitstatus == codes.NO_TESTS_COLLECTED:
                session.exitstatus = codes.OK
            is_complete = exitstatus != codes.USAGE_ERROR and self.finished_count >= session.testscollected
            is_aborted = self.is_interrupted or exitstatus == codes.INTERNAL_ERROR
            is_worker = hasattr(self.config, 'workerinput')
            if self.is_recording and not is_worker and not is_aborted and (is_complete or session.testsfailed):
                invocation.finish()
`
