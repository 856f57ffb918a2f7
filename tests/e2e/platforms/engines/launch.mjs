// How each engine is started: its driver, and a profile that draws without a GPU and calls no server of its makers.
import { execFileSync } from "node:child_process";

/** A missing engine fails the test. */
function installed(...names) {
  try {
    return String(execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")])).trim();
  } catch {
    throw new Error(`${names[0]} is not installed; scripts/check-platforms installs it`);
  }
}

const CHROMIUM_FLAGS = ["no-sandbox", "use-angle=swiftshader", "enable-unsafe-swiftshader", "disable-background-networking", "disable-component-update", "disable-sync", "disable-quic"];

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.trr.mode": 5,
  // Says yes to lasting storage, whose question would hang over the board.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
  "browser.download.folderList": 2,
  "browser.download.alwaysOpenPanel": false,
};

export const ENGINES = {
  Chromium: {
    driver: () => installed("chromedriver"),
    hasFileDialog: true,
    raisesTabs: true,
    capabilities: (downloads) => ({
      "goog:chromeOptions": {
        binary: process.env.CHROMIUM ?? installed("chromium"),
        args: CHROMIUM_FLAGS,
        // Its banner would slide in, and move the page.
        excludeSwitches: ["enable-automation"],
        prefs: { "download.default_directory": downloads },
      },
    }),
  },
  Firefox: {
    driver: () => installed("geckodriver"),
    hasFileDialog: true,
    raisesTabs: true,
    capabilities: (downloads) => ({
      "moz:firefoxOptions": {
        binary: installed("firefox-esr", "firefox"),
        prefs: { ...FIREFOX_PREFERENCES, "browser.download.dir": downloads },
      },
    }),
  },
  // The driver finds its own MiniBrowser, which when driven cancels file dialogs, and leaves new tabs behind.
  WebKit: { driver: () => installed("WebKitWebDriver"), hasFileDialog: false, raisesTabs: false, capabilities: () => ({}) },
};
