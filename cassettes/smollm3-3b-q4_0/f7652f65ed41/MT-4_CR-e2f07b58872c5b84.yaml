interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      weekday for twenty years, half the city has listened to Maud over breakfast.
      She wears no disguise and has not changed her looks, but none of those people
      knows her by sight. Why?\nChoices: 0 = She reads the breakfast news on television.;
      1 = She goes about in a wig and dark glasses.; 2 = She presents the morning
      show on the radio.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she is heard over breakfast, not watched. Choice 1 fails,
        because she does not wear a disguise. Choice 2 fits, because she presents
        the morning show on the radio, which people listen to while eating breakfast.
        Choice 3 is ruled out. The answer is 2"}}],"created":1798275032,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":1339,"total_tokens":1403,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-qfttR1ZuIhDXoU60cp1iwGurRPReM2PB","timings":{"cache_n":1243,"prompt_n":96,"prompt_ms":4646.95,"prompt_per_token_ms":48.40572916666667,"prompt_per_second":20.658711628057112,"predicted_n":64,"predicted_ms":40025.316,"predicted_per_token_ms":635.3224761904762,"predicted_per_second":1.5740038129867608}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e2f07b58872c5b84319d7d0987c9fcf960b58aa43795d0ee79bcf7ba4b97eeb4
  repeat: 0
version: 1
