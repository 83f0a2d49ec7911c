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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        problem states that every key opens only one locker. If the attendant used
        Mina''s key on locker 908, it must be that locker 908 has the same number
        as the key. The only way this can happen is if the tag was held upside down,
        so the number 806 was actually the number 908. The answer is 0"}}],"created":1798211554,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":72,"prompt_tokens":1050,"total_tokens":1122,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-LofwfJPByki95aebfoVtAsmVTdxgtgWr","timings":{"cache_n":946,"prompt_n":104,"prompt_ms":6070.124,"prompt_per_token_ms":58.36657692307692,"prompt_per_second":17.133093162512004,"predicted_n":72,"predicted_ms":14715.073,"predicted_per_token_ms":207.25454929577467,"predicted_per_second":4.824984558350475}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3f35fcfbf35a836d3133234cdfbab485ae7de11f9933052bcc4ecfe8037a2d21
  repeat: 0
version: 1
