"""Has the running interpreter take the project's modules from the worktree.

It does not read how the project was installed, which every build backend does in its own way. It
looks at where an import would lead: to the user's checkout, or to a copy that was made of it.
"""

import _thread
import os
import site
import sys
from importlib.machinery import EXTENSION_SUFFIXES, PathFinder

from pawl_plan import PLAN

WORKTREE = os.path.realpath(PLAN["worktree"])
VENV = os.path.realpath(PLAN["venv"])
SITES = ("site-packages", "dist-packages")
SAMPLES = {"test", "tests", "testing", "testdata", "fixtures", "example", "examples", "docs"}

checkouts = list(PLAN["checkouts"])
# The real paths of the modules in copies of the project.
copied = set()
_known = {}


def once(function):
    def remembered(*arguments):
        key = (function, arguments)
        if key not in _known:
            _known[key] = function(*arguments)
        return _known[key]

    return remembered


@once
def layer(*folders):
    """Adds other environments' packages behind those of the worktree's own."""
    # It would be written into those environments, and the user's may lie in the checkout.
    sys.dont_write_bytecode = True
    for folder in folders:
        if os.path.isdir(folder):
            site.addsitedir(folder)
    install()


def install():
    for entry in list(sys.path):
        for root in roots_replacing(entry):
            at = sys.path.index(entry)
            if root not in sys.path[:at]:
                sys.path.insert(at, root)
    sys.path[:] = remap(sys.path)
    if any(in_checkout(entry) is not None for entry in sys.path):
        sys.dont_write_bytecode = True
    sys.meta_path[:] = [Finder] + [finder for finder in sys.meta_path if finder is not Finder]


def remap(folders):
    return [moved(folder) or folder for folder in folders]


class Finder:
    """Asks the other finders, and corrects their answer."""

    asking = set()

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if name == "pip._internal.cli.main":
            install_here()
        # Other finders also ask all the rest, which includes this one.
        key = (_thread.get_ident(), name)
        if key in cls.asking:
            return None
        cls.asking.add(key)
        try:
            for finder in list(sys.meta_path):
                if not hasattr(finder, "find_spec"):
                    return None
                spec = finder.find_spec(name, path, target)
                if spec is not None:
                    return corrected(spec)
            return None
        finally:
            cls.asking.discard(key)

    @staticmethod
    def invalidate_caches():
        pass


def install_here():
    """pip is starting. It refuses `--user` in a virtual environment, and this one stands for the user's."""
    if "install" in sys.argv and real(sys.prefix) == VENV:
        sys.argv[1:] = [word for word in sys.argv[1:] if word != "--user"]
        os.environ["PIP_USER"] = "0"


def corrected(spec):
    if not spec.has_location:
        folders = list(spec.submodule_search_locations or [])
        if remap(folders) != folders:
            spec.submodule_search_locations = remap(folders)
        return spec

    origin = real(spec.origin)
    if origin not in copied:
        inside = in_checkout(origin)
        if inside is None or not is_project_module(spec.name, inside):
            return spec
        found = in_worktree(spec, os.path.join(WORKTREE, inside))
        if found is not None:
            return found
    raise ModuleNotFoundError("No module named %r" % spec.name, name=spec.name)


def is_project_module(name, file):
    folder = os.path.dirname(file)
    # The second is for a package that the user has made inside the project's, and not committed.
    return folder in source_folders() or ("." in name and os.path.dirname(folder) in packages())


def in_worktree(spec, file):
    if os.path.isfile(file):
        from importlib.util import spec_from_file_location

        return spec_from_file_location(spec.name, file)
    # A module may have become a package, or a package a module.
    folder = os.path.dirname(file)
    is_package = spec.submodule_search_locations is not None
    return PathFinder.find_spec(spec.name, [os.path.dirname(folder) if is_package else folder])


def moved(folder):
    """The worktree's counterpart of a folder of the project's code in the checkout."""
    inside = in_checkout(folder)
    if inside is None or inside not in source_folders():
        return None
    return os.path.normpath(os.path.join(WORKTREE, inside))


def is_worktrees(file):
    return is_within(file, WORKTREE) or is_within(file, VENV)


def in_checkout(file):
    if not os.path.isabs(file):
        return None
    file = real(file)
    if is_worktrees(file):
        return None
    for checkout in checkouts:
        if is_within(file, checkout):
            return file[len(checkout) + 1 :]
    return None


@once
def roots_replacing(folder):
    """Notes the copies of the project in a folder of sys.path. Gives the folders that replace them."""
    if not os.path.isabs(folder):
        return []
    is_own = is_worktrees(real(folder))
    if os.path.basename(folder) in SITES:
        # Other environments in the worktree, such as tox's, are there to test the built package.
        if is_own and not any(is_within(folder, top) for top in own_environments()):
            return []
        copies = [installed_copy(folder, name) for name in names_in(folder)]
    elif in_checkout(folder) is not None and moved(folder) is None:
        copies = [built_copy(folder, name) for name in names_in(folder)]
    else:
        return []

    roots = []
    for project, files in filter(None, copies):
        # What setup has compiled cannot be taken from the sources.
        if is_own and any(file.endswith(tuple(EXTENSION_SUFFIXES)) for file in files):
            continue
        modules = [file for file in files if file.endswith((".py", *EXTENSION_SUFFIXES))]
        copied.update(real(os.path.join(folder, file)) for file in modules)
        roots += roots_of(project, modules)
    return [os.path.normpath(os.path.join(WORKTREE, root)) for root in roots]


def own_environments():
    return [top for name in [PLAN["venv"], *PLAN["projectVenvs"]] for top in (name, real(name))]


def installed_copy(folder, name):
    """The project's folder and the installed files, if the name is that of the project's metadata."""
    if not name.endswith((".dist-info", ".egg-info")):
        return None
    metadata = os.path.join(folder, name)
    project = project_names().get(normal(name.rpartition(".")[0].partition("-")[0]))
    source, is_editable = source_of(metadata)
    if source is not None:
        is_own = is_within(source, WORKTREE)
        inside = source[len(WORKTREE) + 1 :] if is_own else in_checkout(source)
        if inside is not None and inside in map(os.path.dirname, PLAN["manifests"]):
            project = inside
        elif is_editable and project is not None and not is_own:
            # It is installed from another clone, as it may be on a worker.
            if project == "" or source.endswith("/" + project):
                checkouts.append(source[: len(source) - len(project)].rstrip("/"))
    if project is None or is_editable:
        return None

    listed = [line.rsplit(",", 2)[0] for line in text_of(metadata + "/RECORD").splitlines()]
    for top in [] if listed else text_of(metadata + "/top_level.txt").split():
        listed += [top + ".py", *files_under(folder, top)]
    return project, [file for file in listed if not file.startswith("..")]


def built_copy(folder, name):
    """The same for a package in an ignored folder of the checkout, such as build/lib."""
    first = name + "/__init__.py"
    if not os.path.isfile(os.path.join(folder, first)) or not roots_of("", [first]):
        return None
    return "", files_under(folder, name)


def source_of(metadata):
    text = text_of(metadata + "/direct_url.json")
    if '"dir_info"' not in text or "file://" not in text:
        return None, False
    first, *rest = text.partition("file://")[2].partition('"')[0].encode().split(b"%")
    path = first + b"".join(bytes([int(part[:2], 16)]) + part[2:] for part in rest)
    return os.path.realpath(os.fsdecode(path)), '"editable":true' in "".join(text.split())


def roots_of(project, modules):
    """The folders of the project from which these modules were copied, one for each top name."""
    votes = {}
    for module in modules:
        for source in sources_by_name().get(os.path.basename(module), ()):
            if ("/" + source).endswith("/" + module) and is_within("/" + source, "/" + project):
                root = source[: -len(module)].rstrip("/")
                if root not in packages():
                    counts = votes.setdefault(module.partition("/")[0], {})
                    counts[root] = counts.get(root, 0) + 1
    best = (max(counts, key=lambda root: (counts[root], -len(root))) for counts in votes.values())
    return sorted(set(best))


@once
def project_names():
    """The folder of each package that the repository declares, by its name."""
    names = {}
    for manifest in sorted(PLAN["manifests"], key=len, reverse=True):
        folder = os.path.dirname(manifest)
        if SAMPLES.isdisjoint(folder.split("/")):
            name = declared_name(manifest, text_of(os.path.join(WORKTREE, manifest)))
            if name:
                names[normal(name)] = folder
    return names


def declared_name(manifest, text):
    # No module is imported for this, since it runs before any program and may change what that sees.
    is_code = manifest.endswith(".py")
    is_open = is_code
    for line in text.replace("(", "\n").replace(",", "\n").splitlines():
        key, equals, value = "".join(line.partition("#")[0].split()).partition("=")
        if key.startswith("[") and not equals and not is_code:
            is_open = key in ("[project]", "[tool.poetry]", "[metadata]")
        elif is_open and key in ("name", "NAME") and value.startswith(("'", '"') if is_code else ""):
            return value.strip("'\")")
    return None


def normal(name):
    return name.lower().replace("-", "_").replace(".", "_")


@once
def sources():
    """The Python files of the worktree's commit and of the checkout's."""
    return text_of(os.path.join(PLAN["hooks"], "sources")).split("\0")


@once
def sources_by_name():
    found = {}
    for source in sources():
        found.setdefault(source.rpartition("/")[2], []).append(source)
    return found


@once
def source_folders():
    folders = {""}
    for source in sources():
        folder = source.rpartition("/")[0]
        while folder not in folders:
            folders.add(folder)
            folder = folder.rpartition("/")[0]
    return folders


@once
def packages():
    return {os.path.dirname(file) for file in sources_by_name().get("__init__.py", ())} - {""}


def real(file):
    """Most of the cost of a real path is in its folder, which many modules share."""
    folder, name = os.path.split(file)
    if name in ("", ".", "..") or os.path.islink(file):
        return os.path.realpath(file)
    return os.path.join(real_folder(folder), name)


real_folder = once(os.path.realpath)


def is_within(file, folder):
    return (file + "/").startswith(folder.rstrip("/") + "/")


def names_in(folder):
    try:
        return os.listdir(folder)
    except OSError:
        return []


def files_under(folder, name):
    walk = os.walk(os.path.join(folder, name))
    return [os.path.relpath(os.path.join(at, one), folder) for at, _, files in walk for one in files]


def text_of(file):
    try:
        with open(file, "rb") as opened:
            return opened.read().decode("utf-8", "surrogateescape")
    except OSError:
        return ""
