"""Calling the engine from a page, with none of the desk's screens."""

from functools import cache

from tests.simulation.stage import node

SELF_TEST = '{"test":true}'
PASSED = '{"ok":true}'

OUTCOME = f"""engine.ask('{SELF_TEST}').catch(() => {{}}).then(() => {{
  const state = engine.seen[engine.seen.length - 1];
  return state.why ?? state.is;
}})"""
"""Waits, and gives `ready` or why the engine is unable."""


@cache
def script():
    """An expression, which sets `window.engine`."""
    options = ("--format=iife", "--transform.define=import.meta.env.BASE_URL:'/'")
    code = node("node_modules/rolldown/bin/cli.mjs", "tests/engine/inPage.ts", *options)
    return f"(() => {{ {code} }})()"


def start(phone, code=None):
    """Opens the app's first screen, which has no engine of its own, and gives the outcome."""
    phone.open("/").page.evaluate(code or script())
    return start_again(phone)


def start_again(phone):
    return phone.page.evaluate(f"() => (engine.start(), {OUTCOME})")


def stored(phone):
    """The paths of the engine's files in any of the phone's caches."""
    paths = phone.page.evaluate("""async () => {
      const all = await Promise.all((await caches.keys()).map(async (name) =>
        (await caches.open(name)).keys()));
      return all.flat().map(({ url }) => new URL(url).pathname);
    }""")
    return {path for path in paths if "engine/" in path}
