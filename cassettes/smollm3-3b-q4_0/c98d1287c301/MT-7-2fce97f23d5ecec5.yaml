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
        reason Lazy Wim has the easiest load by the second week is because he picked
        the heaviest pack initially, but as the trek progresses, the weight of the
        pack becomes more manageable. However, the key here is that the pack he picked
        initially was the heaviest, but the others might have picked lighter packs.
        The question states that Lazy Wim picked the heaviest, but it doesn''t say
        that the others picked the lightest. The most logical explanation is that
        the heaviest pack is actually the easiest to carry when it''s been carried
        for a while, as the weight distribution becomes more even. However, the question
        doesn''t provide an option that directly states this. The closest option is
        that his pack holds the food that the group eats, which would be the easiest
        to carry if it''s the least heavy. The answer is 2."}}],"created":1798211435,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":172,"prompt_tokens":1048,"total_tokens":1220,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-ajXb2pHqmUc8gGIaIptCC3f4pVSp6mtz","timings":{"cache_n":946,"prompt_n":102,"prompt_ms":6116.402,"prompt_per_token_ms":59.96472549019608,"prompt_per_second":16.67647090560758,"predicted_n":172,"predicted_ms":31135.628,"predicted_per_token_ms":182.07969590643276,"predicted_per_second":5.492100560810914}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2fce97f23d5ecec5ea0a3dc067df46aaa0062521dca74d67a114e86965ec30d8
  repeat: 0
version: 1
