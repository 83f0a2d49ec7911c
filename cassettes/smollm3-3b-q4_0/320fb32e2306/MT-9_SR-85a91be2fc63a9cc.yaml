interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      key at the pool opens just one locker. Mina sees 806 on her tag and has no luck
      there. The attendant finds nothing wrong with the tag, and uses Mina''s key
      on locker 908. Why does it work?\nChoices: 0 = She had been holding the tag
      upside down.; 1 = The wrong number had been printed on the tag.; 2 = The attendant
      used a master key.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the tag is not upside down. Choice 1 fails, because the attendant
        uses Mina''s key, not a different key. A master key would not work if it only
        opens one locker. The locker number 908 is not the same as the number on the
        tag, but the attendant uses the key from the tag. The key must be the same
        for both lockers. Choice 3 fails, because one of the above choices must be
        correct. The answer is 3"}}],"created":1798274217,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":103,"prompt_tokens":1391,"total_tokens":1494,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-yqnoYVZhXqrZ28UV3uCIoDzpvgnMm9uq","timings":{"cache_n":1287,"prompt_n":104,"prompt_ms":5368.623,"prompt_per_token_ms":51.62137499999999,"prompt_per_second":19.371820297309014,"predicted_n":103,"predicted_ms":51834.471,"predicted_per_token_ms":508.1810882352941,"predicted_per_second":1.9678024687471007}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 85a91be2fc63a9ccf10d059b883031cffc149a39712b0180ca299378838b2138
  repeat: 0
version: 1
