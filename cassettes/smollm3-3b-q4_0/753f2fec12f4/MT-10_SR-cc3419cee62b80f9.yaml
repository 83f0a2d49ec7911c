interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: For
      three decades Ansel has not spent one night outside his own bedroom, and it
      has always been the same room. Still, eleven towns, some very far from each
      other, have been his home. How come?\nChoices: 0 = His town has changed its
      name ten times.; 1 = His home is a canal boat.; 2 = He furnishes each new bedroom
      exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the name of the town does not change the fact that Ansel
        has not spent a night outside his bedroom. Choice 2 fails, because furnishing
        each new bedroom exactly like the last does not explain why the bedroom itself
        has not changed. Ansel has not spent a night outside his bedroom because he
        has not moved from his bedroom. The answer is 3"}}],"created":1798210422,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":79,"prompt_tokens":1367,"total_tokens":1446,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-QxtvWdazTAgdHz46mXlQFR2exTen6sxM","timings":{"cache_n":1267,"prompt_n":100,"prompt_ms":7505.653,"prompt_per_token_ms":75.05653000000001,"prompt_per_second":13.32329112470294,"predicted_n":79,"predicted_ms":15878.529,"predicted_per_token_ms":203.5708846153846,"predicted_per_second":4.912293827721698}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cc3419cee62b80f99da051338be5b400be9801193dd8e584f61027c11b802d55
  repeat: 0
version: 1
