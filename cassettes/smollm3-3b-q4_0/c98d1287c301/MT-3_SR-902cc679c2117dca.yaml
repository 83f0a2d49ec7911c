interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Corin
      puts the same question to two hundred islanders, and all of them honestly reply
      that they travel by ferry. Across the island, just two per cent of people do.
      What explains his result?\nChoices: 0 = Two hundred people is the island''s
      whole population.; 1 = People said yes only to be polite to him.; 2 = He did
      all of his asking among passengers on the ferry.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        question is asking why Corin got 200 islanders to say they travel by ferry
        when only 2% of the actual population does. The key here is that Corin asked
        the islanders who were on the ferry. Since the ferry is a mode of transportation,
        the people on the ferry are likely to say they travel by ferry. The answer
        is 2."}}],"created":1798211235,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1048,"total_tokens":1124,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-UkaraiAXxC3ptqFOYEwkjebZ3tUKBIT8","timings":{"cache_n":946,"prompt_n":102,"prompt_ms":5673.209,"prompt_per_token_ms":55.61969607843137,"prompt_per_second":17.979242435806615,"predicted_n":76,"predicted_ms":12070.763,"predicted_per_token_ms":160.94350666666668,"predicted_per_second":6.213360331902797}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 902cc679c2117dca95b024e701c130aadfe9f11fe709979a7e32fd225be4a3c6
  repeat: 0
version: 1
