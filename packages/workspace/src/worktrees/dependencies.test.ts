import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { startTask } from "../../test/task.ts";
import { copyDependencies, environmentIn } from "./dependencies.ts";

const rootsOf = (task) => ({ origin: task.project, worktree: task.path });

test("Node's packages are a copy, in which a workspace's own packages are the worktree's", async () => {
  const task = await startTask({
    "package.json": "{}",
    "app/package.json": "{}",
    "lib/index.js": "exports.v = 'old';",
  });
  task.inProject(`mkdir -p node_modules/dep node_modules/.bin app/node_modules/inner ../beside loose/node_modules
    echo "exports.v = 'dep';" | tee node_modules/dep/index.js app/node_modules/inner/index.js
    echo "exports.v = 'beside';" > ../beside/index.js; echo "echo $PWD/node_modules" > node_modules/.bin/where
    cd node_modules; ln -s ../lib relative; ln -s ${task.project}/lib absolute; ln -s ../../beside beside`);
  expect(await copyDependencies(rootsOf(task), task.env)).toEqual(["app/node_modules", "node_modules"]);

  task.edit("lib/index.js", "exports.v = 'new';");
  const values = `node -p "['dep', 'inner', 'relative', 'absolute', 'beside'].map((name) => require(name).v).join()"`;
  expect(task.sh(`cd app; ${values}`)).toBe("dep,dep,new,new,beside");
  expect(task.sh("sh node_modules/.bin/where")).toBe(`${task.path}/node_modules`);
  task.command("echo broken >> node_modules/dep/index.js; git add --all");
  expect(task.inProject(`cd app; ${values}`)).toBe("dep,dep,old,old,beside");
  await task.commit();
  expect(task.onBranch()).toEqual(["lib/index.js"]);
});

test("a node_modules that is a link is copied too", async () => {
  const task = await startTask({ "package.json": "{}" });
  task.inProject("mkdir ../shared; echo 1 > ../shared/a.js; ln -s ../shared node_modules");
  await copyDependencies(rootsOf(task), task.env);
  task.sh("rm node_modules/a.js");
  expect(existsSync(`${task.project}/node_modules/a.js`)).toBe(true);
});

test("a Python environment installs into its copy, and imports the worktree's sources", async () => {
  const task = await startTask({ "src/shop.py": "v = 'old'" });
  // It is made through a link, as on a system whose home folder is one.
  const linked = `${task.project}-link`;
  task.inProject(`ln -s project ${linked}; python3 -m venv --without-pip ${linked}/env
    echo ${task.project}/src > $(echo env/lib/*/site-packages)/shop.pth
    printf '#!${linked}/env/bin/python\\nimport shop, sys\\nprint(shop.v, sys.prefix)' > env/bin/tool; chmod +x env/bin/tool`);
  expect(await copyDependencies(rootsOf(task), task.env)).toEqual(["env"]);

  task.edit("src/shop.py", "v = 'new'");
  expect(task.sh(". env/bin/activate; tool")).toBe(`new ${task.path}/env`);
  const activated = { PATH: `${linked}/env/bin:${task.project}/absent:/usr/bin:bin`, VIRTUAL_ENV: `${linked}/env` };
  expect(environmentIn(rootsOf(task), activated)).toEqual({
    PATH: `${task.path}/env/bin:${task.project}/absent:/usr/bin:bin`,
    VIRTUAL_ENV: `${task.path}/env`,
  });
});
