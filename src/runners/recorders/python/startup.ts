/**
 * `sitecustomize.py`. Every Python that the command starts runs it, so it imports little, and its syntax is valid in
 * any version. It leaves `sys.path` as a plain run has it, and then runs the `sitecustomize` that it shadows.
 */
export const SITECUSTOMIZE = String.raw`import os, sys

def start_recorder():
    from importlib import machinery, util
    directory = os.path.dirname(os.path.abspath(__file__))
    index = [os.path.abspath(entry) for entry in sys.path].index(directory)
    import _replay_receipt as recorder
    del sys.path[index]
    shadowed = machinery.PathFinder.find_spec('sitecustomize', sys.path[index:])
    # PYTHONPATH=src:$PYTHONPATH has an empty entry if the variable was unset, which stands for the working directory.
    if IS_PYTHONPATH_UNSET and directory in os.environ.get('PYTHONPATH', '').split(os.pathsep):
        if os.environ['PYTHONPATH'] != directory and recorder.CWD not in sys.path[:index]:
            sys.path.insert(index, recorder.CWD)
    recorder.watch_imports()
    if shadowed and shadowed.loader:
        sys.modules['sitecustomize'] = module = util.module_from_spec(shadowed)
        shadowed.loader.exec_module(module)

if sys.version_info >= (3, 5):
    start_recorder()
`

/** The package's `__init__.py`. It patches a runner when the process imports it, however the runner was started. */
export const IMPORT_WATCHER = String.raw`import os, sys

PYTHON_DIRECTORY = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
DIRECTORY = os.path.dirname(PYTHON_DIRECTORY)
# A second spelling of PYTHON_DIRECTORY, for the entry that is put back into an overwritten PYTHONPATH.
RESTORED_ENTRY = os.path.join(DIRECTORY, '.', 'python')
ENV = dict(os.environ)
IS_SCRIPT_FROM_STDIN = getattr(sys, 'argv', [''])[0] in ('', '-')
try:
    CWD = os.getcwd()
except OSError:
    CWD = os.curdir

def patch_tox(module):
    """tox builds each command's environment from an allowlist, which lacks PYTHONPATH."""
    initialize = module.ExecuteRequest.__init__
    def initialize_request(self, *args, **kwargs):
        initialize(self, *args, **kwargs)
        entries = filter(None, [RESTORED_ENTRY, self.env.get('PYTHONPATH')])
        self.env = dict(self.env, PYTHONPATH=os.pathsep.join(entries))
    module.ExecuteRequest.__init__ = initialize_request

def patch_pytest(module):
    from . import pytest_plugin
    pytest_plugin.patch_config(module)

def patch_unittest(module):
    from . import unittest_session
    unittest_session.patch_unittest(module)

def patch_django(module):
    from . import unittest_session
    unittest_session.patch_django(module)

PATCHES = {
    '_pytest.config': patch_pytest,
    'unittest': patch_unittest,
    'django.test.runner': patch_django,
    'tox.execute.request': patch_tox,
}

def apply_patch(module):
    try:
        PATCHES.pop(module.__name__)(module)
    except Exception:
        pass  # The module is of an unknown version, so its runs write no events.

class ImportWatcher:
    def find_spec(self, name, path=None, target=None):
        if name not in PATCHES:
            return None
        finders = [finder for finder in sys.meta_path[sys.meta_path.index(self) + 1:] if hasattr(finder, 'find_spec')]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec and hasattr(spec.loader, 'exec_module'):
            execute = spec.loader.exec_module
            def execute_and_patch(module):
                execute(module)
                if module.__name__ == name:
                    apply_patch(module)
            spec.loader.exec_module = execute_and_patch
        return spec

def watch_imports():
    if sys.version_info < (3, 9):
        return
    sys.meta_path.insert(0, ImportWatcher())
    for name in [name for name in PATCHES if name in sys.modules]:
        apply_patch(sys.modules[name])
`
