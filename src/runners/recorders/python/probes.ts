import { PYTHON_RUNTIME } from '../../../languages/schemas/python.js'

/**
 * `probes.py`: the scopes and the server of `injected/probe-protocol.d.ts`. The server forks for each test file before
 * the runner loads any of the project. A file that shared imports or caches with another would not log all that it needs.
 */
export const PROBES = String.raw`${PYTHON_RUNTIME}
import atexit, gc, os, sys, threading
from json import dumps, loads
from time import perf_counter
from .events import PROBE_SETTINGS, SELECTED_FILES, find_doctests_path, invocation

class ProbeRun:
    """What this process runs. Outside a server, that is every test of the selected files."""
    def __init__(self):
        self.file = self.test_names = None
        self.should_bail = False
        self.scope = []
        self.original_bytecode_settings = {}

    def is_requested(self, name):
        return self.test_names is None or tuple(name) in self.test_names

    def enter_scope(self, scope):
        self.scope = scope
        with FileIO(PROBE_SETTINGS['logPath'], 'a') as log:
            log.write(dumps(scope).encode() + b'\n')
        install_probe(PROBE_SETTINGS['activePath'], PROBE_SETTINGS['logPath'])

    def enter_shared_scope(self):
        """Starts the scope of code on which every test of this process may depend."""
        self.enter_scope([self.file] if self.file else [])

    def enter_test_scope(self, file, name):
        # The cache would miss a change to a module that a test generates twice in one second.
        vars(sys).update(self.original_bytecode_settings)
        self.original_bytecode_settings = {}
        self.enter_scope([file or find_doctests_path(), *name])

    def start_file(self, path, test_names, should_bail):
        """Prepares a child of the server."""
        self.file, self.should_bail = path, should_bail
        self.test_names = None if test_names is None else set(map(tuple, test_names))
        SELECTED_FILES.clear()
        SELECTED_FILES.add(path)
        cache_directory = os.path.join(os.path.dirname(PROBE_SETTINGS['logPath']), 'bytecode')
        settings = dict(pycache_prefix=cache_directory, dont_write_bytecode=False)
        self.original_bytecode_settings = {name: getattr(sys, name) for name in settings}
        vars(sys).update(settings)
        # Handlers run in reverse order, so this skips those of the server, and the interpreter's finalization.
        atexit.register(os._exit, 0)
        self.enter_shared_scope()

probe_run = ProbeRun()

def consume_failure():
    """Deletes the event file of the last child. Returns the name of its first failure, or None if it passed."""
    try:
        with open(invocation.path, 'rb') as file:
            events = [loads(line) for line in file]
        os.remove(invocation.path)
    except FileNotFoundError:
        return []
    for event in events:
        if event['type'] in ('error', 'unsupported') or event.get('status') == 'failed':
            return event.get('name', [])
    return None if events and events[-1]['type'] == 'end' else []

def serve_requests():
    """Returns in a child for each requested file, or at once if no server is requested. The server itself exits."""
    server = PROBE_SETTINGS.pop('server', None)
    if not server:
        return
    # A child would lack the other threads.
    if threading.active_count() > 1:
        os._exit(0)
    sys.stdout.flush()
    sys.stderr.flush()
    # A child's garbage collection would otherwise copy every page of the server.
    gc.freeze()
    with open(server['requestPath'], 'rb') as requests:
        for request in map(loads, requests):
            responses = []
            for file in request['files']:
                start_time = perf_counter()
                pid = os.fork()
                if pid == 0:
                    return probe_run.start_file(file['path'], file['tests'], request['shouldBail'])
                os.waitpid(pid, 0)
                responses.append(dict(path=file['path'], durationMs=(perf_counter() - start_time) * 1000))
                failure = consume_failure()
                if failure is not None:
                    responses[-1]['failure'] = failure
                    if request['shouldBail']:
                        break
            with open(server['responsePath'], 'ab') as response:
                response.write(dumps(dict(files=responses)).encode() + b'\n')
    raise SystemExit(0)
`
