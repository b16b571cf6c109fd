from playwright.sync_api import expect


def played(page):
    return page.locator("#board [data-played]")


def typed(page):
    return page.locator(".row.current")


def send(page, word):
    page.wait_for_load_state()  # The board is drawn before its script listens for keys.
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def play(page, *words):
    for word in words:
        before = played(page).count()
        send(page, word)
        expect(played(page)).to_have_count(before + 1)


def sign_up(page, username):
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill("correct horse")
    page.get_by_label("Password again").fill("correct horse")
    page.get_by_role("button", name="Create account").click()
    page.locator("html[data-account]").wait_for()


def settle(page):
    page.evaluate("Promise.allSettled(document.getAnimations().map(moving => moving.finished))")


def fits_the_screen(page, selector):
    box, screen = page.locator(selector).bounding_box(), page.viewport_size
    return (
        box["y"] >= 0
        and box["y"] + box["height"] <= screen["height"]
        and page.evaluate("document.documentElement.scrollWidth") <= screen["width"]
    )


def bytes_loaded(page):
    return page.evaluate(
        "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
    )


def layout_shift(page):
    return page.evaluate(
        """() => {
          const observer = new PerformanceObserver(() => {});
          observer.observe({ type: "layout-shift", buffered: true });
          return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
        }"""
    )


def go_back(page):
    """Playwright's own waits for a load, which a page from the back-forward cache never has."""
    page.evaluate("history.back()")
