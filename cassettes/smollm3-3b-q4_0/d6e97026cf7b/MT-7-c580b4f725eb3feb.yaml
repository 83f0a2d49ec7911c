interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nChoices: 0 = The others take turns carrying it for him.;
      1 = His pack holds the group''s iron cooking pots.; 2 = His pack holds the food
      that the group eats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. His pack holds the group''s iron cooking pots. \n\nExplanation:
        The puzzle states that Lazy Wim picks the heaviest pack, expecting the hardest
        load. However, by the second week, he has the easiest load. This implies that
        the heaviest pack is not the one he carries himself, but rather the one that
        is actually the lightest or least burdensome. The key here is that the heaviest
        pack is not the one he carries, but rather the one that is the least useful
        or heavy in terms of weight, but perhaps in terms of the amount of cooking
        pots it holds. If the pack holds the iron cooking pots, which are essential
        for cooking, but not necessarily heavy, then the heaviest pack would be the
        one that doesn''t hold the cooking pots, making the load easier."}}],"created":1798208978,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":168,"prompt_tokens":186,"total_tokens":354,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-P1UqD3VKHtWorKo2PWJ5ewiVBgYYffNU","timings":{"cache_n":84,"prompt_n":102,"prompt_ms":5766.497,"prompt_per_token_ms":56.53428431372549,"prompt_per_second":17.68838169862917,"predicted_n":168,"predicted_ms":23316.022,"predicted_per_token_ms":139.61689820359283,"predicted_per_second":7.162456786153315}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c580b4f725eb3feb5551f563faf97815a608ce01cb36e522cd8457fed62b5f7c
  repeat: 0
version: 1
