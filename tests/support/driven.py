from tests.support.sites import wait_until


class Driven:
    """A browser behind Marionette or Selenium, which have most of their methods in common."""

    def __init__(self, driver, navigate, site_url):
        self.driver, self.navigate, self.site_url = driver, navigate, site_url

    def goto(self, path):
        self.navigate(self.site_url + path)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, selector, text):
        shown = f"document.querySelector({selector!r})?.innerText ?? ''"
        wait_until(lambda: text.lower() in self.value(shown).lower(), seconds=20)
