/** Writes small PDFs, with or without the tags that Word gives them, for tests of the policy reader. */

/** A tag such as "P" or "TR" with what it holds. A string is a line of text, and a link has its address first. */
export type Tagged = readonly [role: string, ...children: (Tagged | string)[]];

const WINDOWS_1252: Readonly<Record<string, string>> = { "•": "\x95", "—": "\x97", "’": "\x92" };

function literal(text: string): string {
  return `(${text.replace(/[()\\]/g, "\\$&").replace(/[•—’]/g, (sign) => WINDOWS_1252[sign] ?? sign)})`;
}

/** Each page also has its number at the foot. */
export function inventedPdf(pages: readonly (readonly Tagged[])[], { tagged = true } = {}): Buffer {
  const objects = ["", "", "", "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>"];
  const add = (body = ""): number => objects.push(body);
  const refs = (ids: readonly number[]): string => `[${ids.map((id) => `${id} 0 R`).join(" ")}]`;
  const tops: number[] = [];
  const parents: string[] = [];
  const pageIds = pages.map((tags, index) => {
    const page = add();
    const owners: number[] = [];
    const annotations: number[] = [];
    let drawing = `/Artifact BMC BT /F 10 Tf 540 30 Td (${index + 1}) Tj ET EMC\n`;
    let [x, y] = [50, 760];
    function draw([role, ...children]: Tagged, parent: number): number {
      const id = add();
      const kids: string[] = [];
      if (role === "Link") {
        annotations.push(add(`<</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI${literal(String(children.shift()))}>>>>`));
        kids.push(`<</Type/OBJR/Obj ${annotations.at(-1)} 0 R>>`);
      }
      const top = y;
      for (const child of role === "Figure" ? [""] : children) {
        if (typeof child === "string") {
          drawing += `/${role} <</MCID ${owners.length}>> BDC BT /F 10 Tf ${x} ${y} Td ${literal(child)} Tj ET EMC\n`;
          kids.push(String(owners.push(id) - 1));
          y -= 12;
        } else kids.push(`${draw(child, id)} 0 R`);
        if (role === "TR") [x, y] = [x + 300, top];
      }
      if (role === "TR") [x, y] = [50, top - 12];
      if (parent === 3) y -= 12;
      objects[id - 1] = `<</S/${role}/P ${parent} 0 R/Pg ${page} 0 R/K[${kids.join(" ")}]>>`;
      return id;
    }
    tops.push(...tags.map((tag) => draw(tag, 3)));
    parents.push(`${index} ${refs(owners)}`);
    const contents = add(`<</Length ${drawing.length}>>\nstream\n${drawing}endstream`);
    const entries = `/Resources<</Font<</F 4 0 R>>>>/Contents ${contents} 0 R/Annots${refs(annotations)}`;
    objects[page - 1] = `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]${entries}/StructParents ${index}>>`;
    return page;
  });
  objects[0] = `<</Type/Catalog/Pages 2 0 R${tagged ? "/StructTreeRoot 3 0 R" : ""}>>`;
  objects[1] = `<</Type/Pages/Count ${pages.length}/Kids${refs(pageIds)}>>`;
  objects[2] = `<</Type/StructTreeRoot/K${refs(tops)}/ParentTree<</Nums[${parents.join(" ")}]>>>>`;

  let file = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, body] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${body}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}
