// The npm package, as it is published. The site keeps it at the same place beside the playground.

export * from "../../../dist/browser.js";
