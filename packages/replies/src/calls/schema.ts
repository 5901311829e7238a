import { isRecord } from "../is-record.ts";

const MAX_DEPTH = 8;

/** The part of a JSON Schema that guides repairs. Whatever it does not understand, it allows. */
export class Schema {
  readonly #node: Record<string, unknown>;
  readonly #root: unknown;
  readonly #depth: number;

  constructor(node: unknown, root: unknown = node, depth = 0) {
    const target = isRecord(node) && typeof node.$ref === "string" ? resolve(node.$ref, root) : node;
    this.#node = isRecord(target) && depth < MAX_DEPTH ? target : {};
    this.#root = root;
    this.#depth = depth;
  }

  /** Empty if any type will do. */
  get types(): string[] {
    const { type, nullable } = this.#node;
    const types = type ? strings([type].flat()) : this.#typesOfBranches();
    return nullable && types.length > 0 ? [...types, "null"] : types;
  }

  get properties(): string[] {
    return isRecord(this.#node.properties) ? Object.keys(this.#node.properties) : [];
  }

  /** A strict schema lists every property as required, and marks the optional ones by allowing null. */
  get required(): string[] {
    return strings(this.#node.required).filter((key) => {
      const property = this.property(key);
      return !("default" in property.#node) && !property.nullable;
    });
  }

  /** Whether null is one of its values. */
  get nullable(): boolean {
    const { type, nullable, enum: values } = this.#node;
    if (nullable === true || [type].flat().includes("null")) return true;
    return (Array.isArray(values) && values.includes(null)) || this.#branches().some((branch) => branch.nullable);
  }

  /** Keys beyond the listed ones have a meaning of their own. */
  get open(): boolean {
    return Boolean(this.#node.additionalProperties ?? this.#node.patternProperties);
  }

  get items(): Schema {
    return this.#child(this.#node.items);
  }

  property(key: string): Schema {
    const { properties } = this.#node;
    return this.#child(isRecord(properties) && Object.hasOwn(properties, key) ? properties[key] : undefined);
  }

  /** The one branch of a union that describes this type, else this schema. */
  narrow(type: string): Schema {
    const [only, second] = this.#branches().filter((branch) => branch.types.includes(type));
    return only && !second && !this.#node.type ? only : this;
  }

  #typesOfBranches(): string[] {
    const branches = this.#branches().map((branch) => branch.types);
    const oneTakesAnyType = branches.some((types) => types.length === 0);
    return oneTakesAnyType ? [] : branches.flat();
  }

  #branches(): Schema[] {
    const branches = this.#node.anyOf ?? this.#node.oneOf;
    return Array.isArray(branches) ? branches.map((branch) => this.#child(branch)) : [];
  }

  #child(node: unknown): Schema {
    return new Schema(node, this.#root, this.#depth + 1);
  }
}

function resolve(reference: string, root: unknown): unknown {
  const [origin, ...path] = reference.split("/");
  return origin === "#" ? path.reduce((node, key) => (isRecord(node) ? node[key] : undefined), root) : undefined;
}

function strings(list: unknown): string[] {
  return Array.isArray(list) ? list.filter((item) => typeof item === "string") : [];
}
