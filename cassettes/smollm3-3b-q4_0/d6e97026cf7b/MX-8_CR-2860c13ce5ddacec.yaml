interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Liesl
      has never learnt a foreign language. On her first trip abroad she buys a local
      paper in Berlin, printed in German, and reads every word without help. How?\nChoices:
      0 = She buys the edition that is printed in English.; 1 = She is from Austria,
      where German is spoken.; 2 = She only looks at the photographs.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Liesl buys the edition that is printed in English. This choice
        aligns with the information given that she reads every word without help,
        implying the text was in a language she understood, which would be English
        if the paper was printed in English."}}],"created":1798276698,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":56,"prompt_tokens":175,"total_tokens":231,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-Tq2sjtIZvoujpnvaiPDP9SKQXcnqkuLq","timings":{"cache_n":84,"prompt_n":91,"prompt_ms":2660.968,"prompt_per_token_ms":29.24140659340659,"prompt_per_second":34.19808129973754,"predicted_n":56,"predicted_ms":13107.757,"predicted_per_token_ms":238.32285454545453,"predicted_per_second":4.1959886805957725}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2860c13ce5ddacec1acf5cc5ed3672f5db08538f2a4bb17355498bb1f9bf0b81
  repeat: 0
version: 1
