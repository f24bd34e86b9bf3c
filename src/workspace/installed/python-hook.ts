import { INSTALLED_MARKERS, INSTALLED_NAME, type PathMapping, type Relocation } from './relocation.js'

/**
 * Returns Python start-up code that redirects imports from the caller's work tree to the checkout. Its `relocate_path`
 * mirrors `Relocation.relocatePath`. `sys.path` keeps the original directories, which may contain install metadata.
 * Each of `siteOverrides` pairs a `site-packages` that has a copy of the project with the directory to search first.
 */
export function createImportHook(relocation: Relocation, siteOverrides: readonly PathMapping[]): string {
  return `import os, re, sys
from importlib import machinery, util

MAPPINGS = ${JSON.stringify(relocation.mappings)}
SITE_OVERRIDES = ${JSON.stringify(siteOverrides)}
INSTALLED_NAME = ${JSON.stringify(INSTALLED_NAME.source)}
INSTALLED_MARKERS = ${JSON.stringify(INSTALLED_MARKERS)}

def relocate_path(path):
    real = os.path.realpath(path)
    for source, target_path in MAPPINGS:
        if not (real + os.sep).startswith(source + os.sep):
            continue
        if source == target_path:
            return None
        parts = real[len(source):].split(os.sep)[1:]
        for count, name in enumerate(parts, 1):
            if not os.path.exists(os.path.join(target_path, *parts[:count])):
                markers = [os.path.join(source, *(parts[:count] + [marker])) for marker in INSTALLED_MARKERS]
                if re.match(INSTALLED_NAME, name) or any(map(os.path.exists, markers)):
                    return None
                break
        return os.path.join(target_path, *parts)

def create_path_finder(path):
    target_path = relocate_path(path)
    if target_path is None or os.path.isfile(path):
        raise ImportError(path)
    extensions = (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES)
    return machinery.FileFinder(target_path, extensions, (machinery.SourceFileLoader, machinery.SOURCE_SUFFIXES))

class EditableFinder:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        target_path = spec and spec.origin and relocate_path(spec.origin)
        if not target_path:
            return spec
        return util.spec_from_file_location(name, target_path) if os.path.exists(target_path) else None

sys.path_hooks.insert(0, create_path_finder)
sys.path_importer_cache.clear()
sys.meta_path[:] = [EditableFinder(f) if 'editable' in getattr(f, '__module__', '') else f for f in sys.meta_path]
for site, directory in SITE_OVERRIDES:
    search_paths = [os.path.realpath(entry) for entry in sys.path]
    if site in search_paths and directory not in sys.path:
        sys.path.insert(search_paths.index(site), directory)

if __name__ == 'sitecustomize':
    remaining_paths = sys.path[sys.path.index(os.path.dirname(__file__)) + 1:]
    shadowed = machinery.PathFinder.find_spec(__name__, remaining_paths)
    if shadowed:
        shadowed.loader.exec_module(util.module_from_spec(shadowed))
`
}
