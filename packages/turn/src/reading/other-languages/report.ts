// The plainest things that a model says of its work, beyond English.
import { phrases } from "@aos/replies";

/** "Already", and the negations in which "there is nothing to change" can be put. */
const NOTHING_IS_NEEDED = [
  phrases(`ya, no (?:hace|es|se|hay|he|tiene|necesita), ning[uú]na?, já, não, nenhuma?, déjà, aucune?, rien, n'\\S+ pas,
    già, nessuna?, non (?:ci|c'è|serve|è|ho), bereits, schon, keine?, nichts, уже, нет, не`),
  /已[经經]?(?:是|存在|包含|有)|本来就|[无無]需|不需要|[没沒]有|既に|すでに|ありません|必要は?ない|不要です|이미|없/,
];
const CANNOT = [
  phrases(
    "puedo, pude, posso, consegui, consigo, peux, pas pu, pas réussi, riesco, riuscito, kann, konnte, могу, смог, удалось",
  ),
  /[无無]法|不能|[没沒]能|でき(?:ません|な)|수 없/,
];
/** A reply may make these in words. */
const PIECE_OF_TEXT =
  /resum|résumé|riassunto|zusammenfassung|резюме|список|摘要|总结|列表|要約|まとめ|一覧|説明|以下|如下|요약|목록|[:：]$/;

/** Only in the first person, since a passive as often tells of somebody else's work. */
const CLAIMS = [
  phrases(`he (?:cread|añadid|agregad|cambiad|modificad|actualizad|corregid|arreglad|eliminad|borrad|quitad|renombrad)o,
    creé, añadí, agregué, cambié, modifiqué, actualicé, corregí, arreglé, eliminé, borré, quité, renombré,
    criei, adicionei, alterei, mudei, atualizei, corrigi, removi, apaguei, excluí, renomeei, troquei,
    j'ai (?:bien )?(?:créé|ajouté|changé|modifié|mis à jour|corrigé|supprimé|retiré|remplacé|renommé),
    ho (?:creato|aggiunto|cambiato|modificato|aggiornato|corretto|rimosso|eliminato|sostituito|rinominato),
    ich habe .* (?:erstellt|angelegt|hinzugefügt|geändert|aktualisiert|korrigiert|behoben|entfernt|gelöscht|ersetzt|umbenannt),
    (?:я |^)(?:создал|добавил|изменил|обновил|исправил|удалил|убрал|заменил|переименовал)а?`),
  /(?:^|我|好的，)已[经經]?(?:成功)?(?:[把将將在从為为帮].{1,60})?(?:[创創]建|添加|修[改复]|更新|[删刪]除|移除|替换|重命名|改[成为為])/,
  /(?:作成|追加|変更|修正|更新|削除)しました|(?:생성|추가|변경|수정|업데이트|삭제|제거)했(?:습니다|어요)/,
];

/** Whether the model says that it has changed something. */
export function hasForeignClaim(sentence: string): boolean {
  const words = sentence.toLowerCase();
  return !PIECE_OF_TEXT.test(words) && CLAIMS.some((form) => form.test(words));
}

/** Whether the reply says that things are already so, or that no change is needed. */
export function hasForeignAlready(reply: string): boolean {
  const says = (forms: RegExp[]): boolean => forms.some((form) => form.test(reply.toLowerCase()));
  return says(NOTHING_IS_NEEDED) && !says(CANNOT);
}
