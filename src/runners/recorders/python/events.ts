/** The path under which the probes request the tests that have no test file. */
export const DOCTESTS_PATH = '(doctests)'

/** `events.py`: the protocol of `injected/events.d.ts`, for the runners of one Python process. */
export const EVENTS = String.raw`import os, re, sys, time
from contextlib import contextmanager
from functools import lru_cache
from json import dumps, load
from . import CWD, DIRECTORY, ENV, IS_SCRIPT_FROM_STDIN, RESTORED_ENTRY

MAX_MESSAGE_LENGTH = 2000
END_LINE = b'{"type": "end"}\n'
COLOR_CODE = re.compile(r'\x1b\[[\d;]*m')

def read_json(name):
    path = os.path.join(DIRECTORY, name)
    if not os.path.exists(path):
        return None
    with open(path, encoding='utf-8') as file:
        return load(file)

SELECTION = read_json('selection.json')
SELECTED_FILES = SELECTION and set(SELECTION['files'])
PROBE_SETTINGS = SELECTION and SELECTION.get('probes')

@lru_cache(maxsize=None)
def resolve_path(path):
    return os.path.realpath(path)

def is_selected(path):
    return not SELECTION or resolve_path(path) in SELECTED_FILES

def find_doctests_path():
    """Returns the selected path that stands for the tests without a file, or None."""
    return next((path for path in SELECTED_FILES if os.path.basename(path) == '${DOCTESTS_PATH}'), None)

def remove_additions(env):
    for name, text in [('PYTHONPATH', RESTORED_ENTRY + os.pathsep), ('PYTHONPATH', RESTORED_ENTRY),
                       *read_json('additions.json').items()]:
        if text in env.get(name, ''):
            env[name] = env[name].replace(text, '', 1)
            if not env[name]:
                del env[name]
    return env

def get_original_argv():
    if hasattr(sys, 'orig_argv'):
        return sys.orig_argv
    import ctypes
    count, values = ctypes.c_int(), ctypes.POINTER(ctypes.c_wchar_p)()
    ctypes.pythonapi.Py_GetArgcArgv(ctypes.byref(count), ctypes.byref(values))
    return values[:count.value]

def format_exception(error):
    try:
        return f'{type(error).__name__}: {error}'
    except Exception:
        return type(error).__name__

class Invocation:
    """The event file of this process. Sessions that run one after another share it, and nested ones are ignored."""
    def __init__(self):
        self.path = os.path.join(DIRECTORY, 'events', f'{time.monotonic_ns()}-{os.getpid()}.jsonl')
        self.file = None
        self.runner = None
        self.is_in_session = False
        self.is_finished = False
        self.was_cut_short = False

    def begin_session(self, runner):
        self.was_cut_short = self.file is not None and not self.is_finished
        self.runner = self.runner or runner
        self.is_in_session = True
        remove_additions(os.environ)

    def open_file(self):
        self.file = open(self.path, 'ab', buffering=0)
        import atexit
        atexit.register(self.file.close)

    def start(self):
        if self.is_finished:
            self.file.truncate(self.file.seek(0, os.SEEK_END) - len(END_LINE))
            self.is_finished = False
        if self.file:
            return
        self.open_file()
        argv = [sys.executable, *get_original_argv()[1:]]
        self.write('start', runner=self.runner, argv=argv, cwd=CWD, env=remove_additions(dict(ENV)))
        if IS_SCRIPT_FROM_STDIN:
            self.write('unsupported', reason=f'{self.runner} was started by a script on standard input')

    def write(self, type, **fields):
        self.start()
        if fields.get('message'):
            fields['message'] = COLOR_CODE.sub('', fields['message'])[:MAX_MESSAGE_LENGTH]
        fields = {key: value for key, value in fields.items() if value is not None or key == 'file'}
        self.file.write(dumps({'type': type, **fields}).encode() + b'\n')

    def finish(self):
        if self.file and not self.is_finished and not self.was_cut_short:
            self.file.write(END_LINE)
            self.is_finished = True

invocation = Invocation()

@contextmanager
def report_errors():
    """Turns an exception of the recorder into an event, so that the runner continues."""
    try:
        yield
    except Exception as error:
        try:
            reason = f'the {invocation.runner} recorder failed with {format_exception(error)}'
            invocation.write('unsupported', reason=reason)
        except Exception:
            pass  # The event file is not writable, so it gets no end event either.
`
