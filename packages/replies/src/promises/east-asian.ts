import { type Language, oneOf, pattern } from "./language.ts";

const CHINESE_WORK =
  oneOf(`查 看 检查 檢查 读 讀 打开 修 改 更新 添加 加上 增加 补 删 刪 移除 创建 建立 新建 写 寫 运行 執行 执行 跑 测试 測試
  验证 确认 搜索 找 安装 编辑 替换 重构 实现 尝试 试 处理 分析 构建 编译 启动 调整 提交 继续 开始 排查 生成
  了解 命名 迁移 重启 移动 复制 合并 回滚 定位 调试 清理 应用 配置 列出 重新 做 备份`);
const CHINESE_SOON = oneOf(
  "现在 現在 接下来 接下來 下面 首先 然后 接着 马上 立即 这就 再 先 就 来 來 去 将 將 会 會 需要 要 得 准备 打算 正在",
);
/** Not followed by a mark of completed action. */
const UNDONE = "(?!(?:(?!是否|有没有|为什么|哪)[^，,])*(?:了(?!解)|过(?![程滤期])|完毕|完成[。！]?$))";

export const CHINESE: Language = {
  intent: pattern(
    `(?<![这這也才]|你)[让讓]我[们們]?(?=[^，,。]{0,30}?${CHINESE_WORK})`,
    `(?:我[们們]?${CHINESE_SOON}+|${CHINESE_SOON}，?我[们們]?)(?=[^，,。]{0,30}?${CHINESE_WORK})${UNDONE}`,
    `(?:^|，)(?:现在|接下来，?|接着|继续|下面|下一步[，：]?|马上|正在|先)${CHINESE_SOON}*(?=${CHINESE_WORK})(?![^，]*(?:可以|能|会|正常|通过|成功|都|已|即可|是))${UNDONE}`,
    `我[们們]?(?=${CHINESE_WORK}.{0,2}一下|[^，,。]{0,12}再${CHINESE_WORK})${UNDONE}`,
    `我[来來](?![自说說讲講回])${UNDONE}`,
    `(?<![你您可][^，]*)(?=(?:试试|看看)[。！…]*$)`,
  ),
  idle: pattern(
    `^[^，,]{0,3}(?:知道|解释|解釋|说明|总结|總結|介绍|等待|等你|保留|保持|记住|注意|建议|已经|不(?!同)|没|可以|看到|看来|无法)`,
  ),
  request: pattern(
    "告诉我|告訴我|请(?!稍)|請(?!稍)|需要我|要我|(?:如果|若|等)[你您]|[你您]确认|确认后|[你您](?:想|希望)|[吗嗎]|即可|就行|就可以|就好",
  ),
  deferred: pattern("如果|如有|如需|若有|的话|以后|下次|稍后|明天|今后|后续"),
  aside: pattern("^(?:请?稍等|请稍候|这样(?:就|可以|应该))"),
  meanwhile: pattern("现在|暂时|先"),
};

const JAPANESE_WORK =
  oneOf(`修正 確認 実行 作成 追加 更新 削除 変更 編集 調査 検索 実装 テスト インストール ビルド 適用 置換 検証 チェック
  開始 対応 移動 起動 分析 反映`);
const JAPANESE_VERB = oneOf(
  "読み 読み込み 見 調べ 直し 書き 書き換え 書き込み 開き 作り 探し 試し 進め 進み 移り 始め 行い 加え 走らせ 取り掛かり",
);
const JAPANESE_END = "(?:ます|ましょう)ね?(?!.*@)";
const JAPANESE_ACTION = `(?:${JAPANESE_WORK}(?:を?し|いたし)|${JAPANESE_VERB})${JAPANESE_END}`;
/** No topic or subject of its own, apart from one in an indirect question, and no condition under which it happens. */
const NO_SUBJECT = "(?:(?!これで|により|[るすくう]と|と、|時に|際に|たびに|自動)[^はが]|が(?=.*[るいたの]か))*";

export const JAPANESE: Language = {
  // The non-past also states what a program does, so a sentence with a topic or subject of its own does not count.
  intent: pattern(
    `(?:てみ|でみ|ていき|でいき)${JAPANESE_END}`,
    `(?:^|、)(?:これから|今から|次に|次は|まずは?|では|それでは|続いて|最後に|すぐに)${NO_SUBJECT}(?:${JAPANESE_ACTION}|を[^、]{1,6}(?<!でき|てい|説明し|紹介し|まとめ|待ち|勧めし|すすめし|願いし)${JAPANESE_END})`,
    `(?:^|(?:ので|ため|から)、?)${NO_SUBJECT}${JAPANESE_ACTION}`,
  ),
  request: pattern(`(?<!お待ち)ください|いただけ|よろしけれ|ご希望|ますか|ましょうか|ですか`),
  deferred: pattern("必要(?:であれば|なら|に応じ|があれば)|場合|あれば|後で|後ほど|次回|今後|明日"),
  aside: pattern("お待ちください"),
  meanwhile: pattern("まず|とりあえず|これから"),
};

export const KOREAN: Language = {
  intent: pattern(`(?=@*(?:겠습니다|게요|봅시다|보죠|려고 합니다)(?!.*@))<`),
  idle: pattern(
    "^(?:알겠|모르겠|좋겠|되겠|설명|요약|말씀|기다리|기다릴|두겠|둘게|유지|않겠|마치|명심|기억|참고|주의|감사)",
  ),
  request: pattern("(?<!기다려 )주세요|주시면|주십시오|원하시|하시면|까요"),
  deferred: pattern("필요하면|있으면|다면|나중에|다음에는|다음번|앞으로|내일"),
  aside: pattern("^잠시만"),
  meanwhile: pattern("우선|먼저|일단|이제"),
};
