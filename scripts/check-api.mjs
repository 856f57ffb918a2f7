// Holds the library to semantic versioning: all that the last release promised must still be so.
// It also asks that every public item has an example that asserts something.
//
// Usage: node scripts/check-api.mjs [FOLDER]            checks this package, or a copy of it
//        node scripts/check-api.mjs --record [FOLDER]   at a release, rewrites tests/released-api.txt
//
// It does the job of cargo-semver-checks, from the same JSON of rustdoc's, with nothing to install.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const baseline = join(root, "tests/released-api.txt");
const isRecording = process.argv[2] === "--record";
const folder = process.argv[isRecording ? 3 : 2] ?? root;
const UNSTABLE_TRAITS = ["Freeze", "UnsafeUnpin", "StructuralPartialEq"];
const IMPLIED = { Copy: ["Clone"], Eq: ["PartialEq"], Ord: ["PartialOrd", "Eq", "PartialEq"] };

const cargo = (args, env) =>
  execFileSync("cargo", args, { cwd: folder, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });

function documentation(features) {
  // Only rustdoc is let use unstable options, or cargo would build the dependencies anew.
  const scratch = mkdtempSync(join(tmpdir(), "ninefold-api-"));
  const [wrapper, json] = [join(scratch, "rustdoc"), "-Z unstable-options --output-format json"];
  writeFileSync(wrapper, `#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc ${json} "$@"\n`, { mode: 0o755 });
  try {
    cargo(["rustdoc", "--quiet", "--lib", "--no-default-features", "--features", features.join()], { RUSTDOC: wrapper });
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return JSON.parse(readFileSync(join(metadata.target_directory, "doc/ninefold.json"), "utf8"));
}

const metadata = JSON.parse(cargo(["metadata", "--no-deps", "--format-version", "1"]));
const { features, rust_version: oldestRust } = metadata.packages[0];
const { index, root: top } = documentation(["serde", "map-files"].filter((it) => it in features));

/** Rustdoc writes a choice as `{ kind: contents }`, or as the bare word. */
const choice = (it) => (typeof it === "string" ? [it] : Object.entries(it)[0]);
const list = (items, show) => items.map((it) => show(it)).join(", ");

function pathText({ path, args }) {
  const [kind, it] = choice(args ?? "none");
  const name = path.split("::").pop();
  if (kind === "parenthesized") return `${name}(${list(it.inputs, typeText)}) -> ${typeText(it.output)}`;
  const given = (it?.args ?? []).map((arg) => arg.lifetime ?? arg.const?.expr ?? typeText(arg.type));
  const bound = (it?.constraints ?? []).map((one) => `${one.name} = ${typeText(one.binding.equality.type)}`);
  return given.length + bound.length > 0 ? `${name}<${[...given, ...bound].join(", ")}>` : name;
}

const boundText = (bound) => (bound.trait_bound ? pathText(bound.trait_bound.trait) : bound.outlives ?? `use<${JSON.stringify(bound.use)}>`);

function typeText(type) {
  const [kind, it] = choice(type ?? { tuple: [] });
  const texts = {
    primitive: () => it,
    generic: () => it,
    resolved_path: () => pathText(it),
    tuple: () => `(${list(it, typeText)})`,
    slice: () => `[${typeText(it)}]`,
    array: () => `[${typeText(it.type)}; ${it.len}]`,
    borrowed_ref: () => `&${it.lifetime ? `${it.lifetime} ` : ""}${it.is_mutable ? "mut " : ""}${typeText(it.type)}`,
    impl_trait: () => `impl ${it.map(boundText).join(" + ")}`,
    qualified_path: () => `${typeText(it.self_type)}::${it.name}`,
  };
  if (!texts[kind]) throw new Error(`this script does not know the kind of type \`${kind}\``);
  return texts[kind]();
}

/** What some generics ask of the caller, such as `T: Copy`. A later release may ask less. */
function demands(...generics) {
  const declared = ({ name, kind }) => (kind.type?.is_synthetic === false ? [[name, kind.type.bounds]] : []);
  const added = ({ bound_predicate: it }) => (it ? [[typeText(it.type), it.bounds]] : []);
  const pairs = generics.flatMap((it) => [...it.params.flatMap(declared), ...it.where_predicates.flatMap(added)]);
  const withImplied = (bound) => [bound, ...(IMPLIED[bound] ?? [])];
  const all = pairs.flatMap(([name, bounds]) => bounds.map(boundText).flatMap(withImplied).map((it) => `${name}: ${it}`));
  return [...new Set(all)].sort();
}

/** Each promise, with what it asks of the caller. */
const promises = new Map(Object.keys(features).map((name) => [`feature ${name}`, []]));
promises.set(`builds with Rust ${oldestRust}`, []);
const lackingExamples = [];

function visit(item, parent, outerGenerics = []) {
  const [kind, it] = choice(item.inner);
  const path = `${parent}::${item.name}`;
  const promise = (text) => promises.set(text, demands(...outerGenerics, ...(it.generics ? [it.generics] : [])));
  const isOpen = JSON.stringify(item.attrs).includes("non_exhaustive");
  const members = (ids) => ids.map((id) => index[id]);
  if (kind === "use") return visit({ ...index[it.id], name: it.name }, parent);
  if (kind === "module") return members(it.items).forEach((member) => visit(member, path));

  const examples = [...(item.docs ?? "").matchAll(/^```\n([^]*?)^```$/gm)];
  if (!examples.some(([, code]) => code.includes("assert"))) lackingExamples.push(path);
  if (kind === "function") {
    const signature = `fn ${path}(${list(it.sig.inputs, ([, type]) => typeText(type))}) -> ${typeText(it.sig.output)}`;
    promise(`${it.header.is_unsafe ? "unsafe " : ""}${signature}`);
    if (it.header.is_const) promise(`const fn ${path}`);
  } else if (kind === "assoc_const" || kind === "constant") {
    promise(`const ${path}: ${typeText(it.type)}`);
  } else if (kind === "trait") {
    promise(`trait ${path}: ${it.bounds.map(boundText).join(" + ")} { ${list(members(it.items), (one) => one.name)} }`);
  } else if (kind === "struct" || kind === "enum") {
    promise(`${kind} ${path}${it.generics.params.length > 0 ? `<${list(it.generics.params, (one) => one.name)}>` : ""}`);
    const fieldsOf = ({ plain, struct, tuple }) => members(((plain ?? struct)?.fields ?? tuple ?? []).filter((id) => id !== null));
    const field = (one) => `${one.name}: ${typeText(one.inner.struct_field)}`;
    const variant = (one, number) => `${one.name}(${list(fieldsOf(one.inner.variant.kind), field)}) = ${one.inner.variant.discriminant?.value ?? number}`;
    const parts = kind === "enum" ? members(it.variants).map(variant) : fieldsOf(it.kind).map(field);
    parts.forEach((part) => promise(`${kind} ${path} has ${part}`));
    // Literals and matches need every part, so then none may be added.
    const hasPrivate = it.has_stripped_variants || it.kind?.plain?.has_stripped_fields || it.kind?.tuple?.includes(null);
    if (!isOpen && !hasPrivate) promise(`${kind} ${path} has exactly ${parts.length} parts`);
    for (const { inner: { impl } } of members(it.impls)) {
      if (!impl.trait) {
        members(impl.items).forEach((member) => visit(member, path, [impl.generics]));
      } else if (!impl.blanket_impl && !impl.is_negative && !UNSTABLE_TRAITS.includes(pathText(impl.trait))) {
        const types = members(impl.items).filter((one) => one?.inner.assoc_type);
        const given = types.map((one) => `, ${one.name} = ${typeText(one.inner.assoc_type.type)}`);
        promises.set(`impl ${pathText(impl.trait)} for ${path}${given.join("")}`, demands(impl.generics));
      }
    }
  } else {
    throw new Error(`this script does not know the kind of item \`${kind}\``);
  }
}

index[top].inner.module.items.forEach((id) => visit(index[id], "ninefold"));

if (isRecording) {
  const lines = [...promises].map(([text, asked]) => (asked.length > 0 ? `${text} where ${asked.join(" & ")}` : text));
  writeFileSync(baseline, `${lines.sort().join("\n")}\n`);
} else {
  const released = readFileSync(baseline, "utf8").trim().split(/\r?\n/);
  const isKept = ([text, asked = ""]) => promises.get(text)?.every((it) => asked.split(" & ").includes(it));
  const broken = released.filter((line) => !isKept(line.split(" where ")));
  broken.forEach((line) => console.error(`No longer so: ${line}`));
  lackingExamples.forEach((path) => console.error(`No example that asserts anything: ${path}`));
  console.log(`${released.length - broken.length} of the last release's ${released.length} promises are kept.`);
  process.exitCode = broken.length + lackingExamples.length > 0 ? 1 : 0;
}
