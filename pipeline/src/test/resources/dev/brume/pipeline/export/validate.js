// Prints each error and warning that Khronos's validator finds. Arguments: the validator's folder, then GLB files.
const [folder, ...files] = process.argv.slice(1);
const validator = require(folder);
(async () => {
  for (const file of files) {
    const report = await validator.validateBytes(new Uint8Array(require("fs").readFileSync(file)), { maxIssues: 0 });
    for (const issue of report.issues.messages.filter((message) => message.severity <= 1)) {
      console.log(`${file} ${issue.pointer}: ${issue.message}`);
    }
  }
  console.log(`checked ${files.length}`);
})();
