import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.driver import PATIENCE_MS
from tests.e2e.puzzles import MINI_LINK


@pytest.fixture
def firefox(monkeypatch):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("Firefox and geckodriver are not both on PATH")
    monkeypatch.setenv("SE_OFFLINE", "true")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


def test_firefox_opens_a_link_types_and_autofills(firefox, site_url):
    def find(selector, by=By.CSS_SELECTOR):
        return WebDriverWait(firefox, PATIENCE_MS / 1000).until(
            lambda _: firefox.find_element(by, selector)
        )

    def letters():
        cells = firefox.find_elements(By.CSS_SELECTOR, ".grid .open")
        return "".join(cell.get_attribute("data-letter") or "." for cell in cells)

    firefox.get(site_url + MINI_LINK)
    find("html[data-ready]")
    find('[data-row="1"][data-col="0"]').click()
    webdriver.ActionChains(firefox).send_keys("aréa").perform()
    assert letters() == "...ARÉA......."

    firefox.get(site_url + "#/make")
    find("//button[.='Fill']", By.XPATH).click()
    find("[data-action=fill]").click()
    find("//p[starts-with(., 'Filled in')]", By.XPATH)
    assert letters()[3:8] == "PLANT"
    assert "." not in letters()
