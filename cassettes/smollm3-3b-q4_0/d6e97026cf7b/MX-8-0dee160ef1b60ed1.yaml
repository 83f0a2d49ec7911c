interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tiago
      speaks just one language and has never been to Brazil before. On his first day
      there he chats easily with everyone in their own tongue, with no help of any
      kind. How?\nChoices: 0 = An app on his phone translates for him.; 1 = He grew
      up in Portugal, speaking Portuguese.; 2 = He learnt a second language on the
      flight.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Tiago grew up in Portugal, speaking Portuguese. Since he speaks
        just one language and has never been to Brazil before, his native language
        is Portuguese. On his first day in Brazil, he can chat easily with everyone
        in their own tongue because he can communicate in Portuguese, which is widely
        spoken in Brazil."}}],"created":1798276695,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":178,"total_tokens":246,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-jrHIOuSRcLM4Wh5OxQH5X7XrPNbaO8Kg","timings":{"cache_n":84,"prompt_n":94,"prompt_ms":10842.303,"prompt_per_token_ms":115.34364893617021,"prompt_per_second":8.6697447949942,"predicted_n":68,"predicted_ms":16056.472,"predicted_per_token_ms":239.64883582089553,"predicted_per_second":4.172772200518271}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0dee160ef1b60ed1e83357fd360897ca35e320875bc85180a1f437ab6394ba02
  repeat: 0
version: 1
