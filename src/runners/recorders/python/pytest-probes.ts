/** `pytest_probes.py`: the plugin that serves the probes' requests and logs their scopes. */
export const PYTEST_PROBES = String.raw`from .probes import probe_run, serve_requests
from .pytest_plugin import SELECTION_OPTIONS, hookimpl

# One process, a fixed order, no report files in the checkout, and the cheapest traceback.
PROBE_OPTIONS = dict(
    numprocesses=0, dist='no', distload=False, tx=[], failedfirst=False, newfirst=False, randomly_reorganize=False,
    random_order_bucket='none', xmlpath=None, htmlpath=None, json_report=False, report_log=None, tbstyle='native')

class ProbePlugin:
    def __init__(self, recorder):
        self.recorder = recorder
        self.requested_attributes = set()

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self):
        serve_requests()
        SELECTION_OPTIONS.update(PROBE_OPTIONS, maxfail=int(probe_run.should_bail))
        self.requested_attributes = {part.partition('[')[0] for name in probe_run.test_names or [] for part in name}
        yield

    @hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name):
        # Collecting a large file takes longer than running a few of its tests.
        return [] if self.requested_attributes and name not in self.requested_attributes else None

    @hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        items[:] = [item for item in items if probe_run.is_requested(self.recorder.get_test_id(item)[1])]

    @hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        probe_run.enter_test_scope(*self.recorder.get_test_id(item))
        yield
        probe_run.enter_shared_scope()

    @hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        is_shared, scope = fixturedef.scope != 'function', probe_run.scope
        if is_shared:
            probe_run.enter_shared_scope()
        yield
        if is_shared:
            probe_run.enter_scope(scope)
`
